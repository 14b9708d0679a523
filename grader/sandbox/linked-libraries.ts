import path from "node:path";
import { execaSync } from "execa";

/** The shared libraries that these Linux programs and libraries load, at the paths by which they are found. */
export function linkedLibraries(binaries: readonly string[]): string[] {
  // It fails for a program that is linked statically.
  const { stdout } = execaSync("ldd", binaries, { reject: false });
  return [
    ...new Set(
      [...(stdout ?? "").matchAll(/(?:^\s+|=> )(\/.*) \(0x/gm)].map(([, file]) => path.normalize(file)),
    ),
  ];
}
