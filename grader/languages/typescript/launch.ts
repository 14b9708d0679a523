import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Limits } from "../../assignment/limits";
import { bundlePath } from "../../common/installation";
import type { Launch } from "../../sandbox/launch";

const EXTERNAL_MODULES = ["/usr/share/nodejs", "/usr/lib/node_modules"];

const NODE = {
  command: process.execPath,
  runtimeFiles: once(nodeFiles),
  outOfMemory:
    /out of memory|allocation failed|invalid (array length|size error|table size)|bad_alloc|\bOOM\b/i,
};

/** Starts and exits, to find out whether Node can under some confinement. */
export const NODE_PROBE: Launch = { ...NODE, args: ["--eval", "0"] };

const programs = once(() => ({
  boot: readFileSync(bundlePath("node-guest-boot"), "utf8"),
  guest: readFileSync(bundlePath("node-guest")),
}));

/** The guest's program comes down its stdin, so it is allowed no file at all and any user can run it. */
export function launchNode({ memoryMB }: Limits): Launch {
  const { boot, guest } = programs();
  const permission = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission";
  return {
    ...NODE,
    args: [
      permission,
      // Otherwise `console.log.constructor` compiles code in the guest's own realm, where `process` is.
      "--disallow-code-generation-from-strings",
      "--no-warnings",
      `--max-old-space-size=${memoryMB}`,
      ...["--eval", boot, String(guest.length)],
    ],
    preamble: guest,
  };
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

function once<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}
