import type { Manifest, ManifestFile } from "./manifest";
import { readModules } from "./read-modules";
import { NO_REQUIREMENTS, type Requirements } from "./requirements";
import { MAIN, type Signature, withKey } from "../types/signature";
import { scalar } from "../types/value-type";

/** Reads a manifest's `modules`, if it has any. Students do not write a module that has a file in the provided folder. */
export function readWrittenModules(
  { manifest, faultAt }: ManifestFile,
  provided: readonly string[],
): Requirements {
  if (!manifest.modules) return NO_REQUIREMENTS;
  if (manifest.omit)
    throw faultAt(["omit"], '"omit" is for a manifest without "modules". Delete the lines there instead.');
  const requirements = readModules({
    lines: new Map(Object.entries(manifest.modules).map(([name, members]) => [name, Object.keys(members)])),
    provided,
    faultAt: (module, line, problem) => faultAt(["modules", module, line], problem),
    onUnreadable(module, line, { message }) {
      throw faultAt(
        ["modules", module, line],
        `"${line}" is not a signature: ${message}. Write it as in Java, like "static int count(char[][] grid, String word)", ` +
          `"int size()" or "${module}(int capacity)". Or delete "modules", and the signatures are read from the reference.`,
      );
    },
  });
  if (requirements.modules.length > 0) return requirements;
  throw faultAt(["modules"], "every module is in the provided folder, so nothing is left to write.");
}

/** The `modules` of an assignment that is one whole program. */
export function asProgram(module: string): NonNullable<Manifest["modules"]> {
  return { [module]: { "static void main(String[] args)": "Runs the program." } };
}

export function mainOf(module: string): Signature {
  const args = { name: "args", type: { kind: "array", of: scalar("String") } } as const;
  return withKey({
    kind: "static",
    module,
    name: MAIN,
    parameters: [args],
    returns: { kind: "void", name: "void" },
  });
}
