import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Limits } from "../../assignment/limits";
import { bundlePath } from "../../common/installation";
import { once } from "../../common/once";
import { onTriedNodes, optimiseLate } from "../../common/v8-tuning";
import type { Launch } from "../../sandbox/launch";

const EXTERNAL_MODULES = ["/usr/share/nodejs", "/usr/lib/node_modules"];

const NODE = {
  command: process.execPath,
  runtimeFiles: once(nodeFiles),
  outOfMemory:
    /out of memory|allocation failed|invalid (array length|size error|table size)|bad_alloc|\bOOM\b/i,
};

/** Only starts and exits, to test whether Node can run under a level of confinement. */
export const NODE_PROBE: Launch = { ...NODE, args: ["--eval", "0"] };

const BOOT = { file: bundlePath("node-guest-boot"), mountedAt: "/boot.cjs" };

const programs = once(() => ({
  boot: readFileSync(BOOT.file, "utf8"),
  guest: readFileSync(bundlePath("node-guest")),
}));

/** The guest's program is sent through its stdin, so it can run as a user who cannot read our files. */
export function launchNode(limits: Limits): Launch {
  const { boot, guest } = programs();
  const flags = [...nodeFlags(), ...engineFlags(limits)];
  const size = String(guest.length);
  return {
    ...NODE,
    args: [...flags, "--eval", boot, size],
    // Node starts about 10% faster from a file than with --eval.
    whenMounted: {
      args: [...flags, `--allow-fs-read=${BOOT.mountedAt}`, "--preserve-symlinks-main", BOOT.mountedAt, size],
      mounts: [[BOOT.file, BOOT.mountedAt]],
    },
    preamble: guest,
  };
}

const nodeFlags = once(() => {
  const knows = (flag: string): boolean => process.allowedNodeEnvironmentFlags.has(flag);
  const unneeded = ["--no-warnings", "--no-experimental-fetch", "--no-experimental-global-webcrypto"];
  return [
    knows("--permission") ? "--permission" : "--experimental-permission",
    ...unneeded.filter(knows),
    "--v8-pool-size=1",
  ];
});

function engineFlags({ memoryMB }: Limits): string[] {
  return [
    // Otherwise `console.log.constructor` compiles code in the guest's own realm, where `process` is.
    "--disallow-code-generation-from-strings",
    `--max-old-space-size=${memoryMB}`,
    ...optimiseLate(40),
    // A random hash seed protects a server from its clients. A guest could only slow itself down.
    ...onTriedNodes(["--no-rehash-snapshot"]),
    // V8 compiles functions in batches, and a student's few small functions would never fill one.
    ...onTriedNodes(["--no-baseline-batch-compilation"]),
  ];
}

/** The executable and libraries of the running Node, however it was installed. */
function nodeFiles(): ReturnType<Launch["runtimeFiles"]> {
  Object.assign(process.report, { excludeNetwork: true });
  const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
  const libraries = sharedObjects.filter((file) => path.isAbsolute(file) && !file.endsWith(".node"));
  // Debian's and Fedora's builds keep a few of Node's own modules outside the binary.
  const modules = libraries.some((file) => /^\/(usr\/)?lib.*libnode/.test(file))
    ? EXTERNAL_MODULES.filter(existsSync)
    : [];
  return {
    programs: [process.execPath, ...modules],
    libraries: libraries.map((file) => path.normalize(file)),
  };
}
