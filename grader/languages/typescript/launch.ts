import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Limits } from "../../assignment/limits";
import { readBytecode } from "../../common/bytecode";
import { bundlePath } from "../../common/installation";
import { once } from "../../common/once";
import { onTriedNodes, optimiseLate } from "../../common/v8-tuning";
import type { Launch } from "../../sandbox/launch";
import { BYTECODE } from "./precompiled";

const EXTERNAL_MODULES = ["/usr/share/nodejs", "/usr/lib/node_modules"];

const NODE = {
  command: process.execPath,
  runtimeFiles: once(nodeFiles),
  outOfMemory:
    /out of memory|allocation failed|invalid (array length|size error|table size)|bad_alloc|\bOOM\b/i,
};

/** Starts and exits, to find out whether Node can under some confinement. */
export const NODE_PROBE: Launch = { ...NODE, args: ["--eval", "0"] };

const BOOT = { file: bundlePath("node-guest-boot"), mountedAt: "/boot.cjs" };

const programs = once(() => {
  const parts = [Buffer.from(guestSource()), readBytecode(BYTECODE.guest) ?? Buffer.alloc(0)];
  return {
    boot: readFileSync(BOOT.file, "utf8"),
    sizes: parts.map(({ length }) => String(length)),
    preamble: Buffer.concat(parts),
  };
});

/** The guest's program comes down its stdin, so it needs no file of ours and any user can run it. */
export function launchNode(limits: Limits): Launch {
  const { boot, sizes, preamble } = programs();
  const flags = [...nodeFlags(), ...guestEngineFlags(limits)];
  return {
    ...NODE,
    args: [...flags, "--eval", boot, ...sizes],
    // Node starts a tenth sooner from a file.
    whenMounted: {
      args: [
        ...flags,
        `--allow-fs-read=${BOOT.mountedAt}`,
        "--preserve-symlinks-main",
        BOOT.mountedAt,
        ...sizes,
      ],
      mounts: [[BOOT.file, BOOT.mountedAt]],
    },
    preamble,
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

export function guestEngineFlags({ memoryMB }: Limits): string[] {
  return [
    // Otherwise `console.log.constructor` compiles code in the guest's own realm, where `process` is.
    "--disallow-code-generation-from-strings",
    `--max-old-space-size=${memoryMB}`,
    ...optimiseLate(40),
    // A random hash seed guards a server against its clients. A guest could only slow itself.
    ...onTriedNodes(["--no-rehash-snapshot"]),
    // A student's few small functions would never fill a batch.
    ...onTriedNodes(["--no-baseline-batch-compilation"]),
  ];
}

export function guestSource(): string {
  return `(function (require) {${readFileSync(bundlePath("node-guest"), "utf8")}\n})`;
}

/** Whatever this very Node was started from, wherever and however it was installed. */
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
