import { createHash } from "node:crypto";
import { byCodeUnit } from "./words";

/** Identifies a set of files by their paths and texts, whatever their order and line ends. */
export function hashFiles(files: readonly { path: string; text: string }[]): string {
  const hash = createHash("sha256");
  for (const { path, text } of files.toSorted((a, b) => byCodeUnit(a.path, b.path))) {
    hash.update(JSON.stringify([path, text.replaceAll("\r\n", "\n")]));
  }
  return hash.digest("hex");
}

/** A 32-bit seed that depends on every part, and from which no part can be read back. */
export function deriveSeed(...parts: (string | number)[]): number {
  return createHash("sha256").update(JSON.stringify(parts)).digest().readInt32BE();
}
