import { createHash, hash } from "node:crypto";
import { byCodeUnit } from "./words";

/** Identifies a set of files by their paths and texts, whatever their order and line ends. */
export function hashFiles(files: readonly { path: string; text: string }[]): string {
  const digest = createHash("sha256");
  for (const { path, text } of files.toSorted((a, b) => byCodeUnit(a.path, b.path))) {
    digest.update(JSON.stringify([path, text.replaceAll("\r\n", "\n")]));
  }
  return digest.digest("hex");
}

/** Every student gets the same ones. */
const seeds = new Map<string, number>();

/** A 32-bit seed that depends on every part, and from which no part can be read back. */
export function deriveSeed(...parts: (string | number)[]): number {
  const key = JSON.stringify(parts);
  if (!seeds.has(key)) seeds.set(key, parseInt(hash("sha256", key).slice(0, 8), 16) | 0);
  return seeds.get(key)!;
}
