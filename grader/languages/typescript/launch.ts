import type { Limits } from "../../assignment/limits";
import { bundlePath } from "../../common/installation";
import type { Launch } from "../../sandbox/launch";

export function launchNode({ memoryMB }: Limits): Launch {
  const guest = bundlePath("node-guest");
  const permission = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission";
  return {
    command: process.execPath,
    args: [
      permission,
      `--allow-fs-read=${guest}`,
      // Otherwise `console.log.constructor` compiles code in the guest's own realm, where `process` is.
      "--disallow-code-generation-from-strings",
      "--no-warnings",
      `--max-old-space-size=${memoryMB}`,
      guest,
    ],
    outOfMemory:
      /out of memory|allocation failed|invalid (array length|size error|table size)|bad_alloc|\bOOM\b/i,
  };
}
