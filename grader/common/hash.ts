import { createHash, hash } from "node:crypto";
import { byCodeUnit } from "./words";

/** Hashes files by path and text, ignoring their order and line endings. */
export function hashFiles(files: readonly { path: string; text: string }[]): string {
  const digest = createHash("sha256");
  for (const { path, text } of files.toSorted((a, b) => byCodeUnit(a.path, b.path))) {
    digest.update(JSON.stringify([path, text.replaceAll("\r\n", "\n")]));
  }
  return digest.digest("hex");
}

/** A 32-bit seed that depends on every part and reveals none of them. */
export function deriveSeed(...parts: (string | number)[]): number {
  return parseInt(hash("sha256", JSON.stringify(parts)).slice(0, 8), 16) | 0;
}
