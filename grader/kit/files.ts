import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { fingerprintOf } from "../assignment/kit";
import { decodeText } from "../common/decode";

/** Contents by relative path, with forward slashes. */
export type Files = Map<string, string | Uint8Array>;

export function namesIn(folder: string, patterns: readonly string[] = ["**"]): string[] {
  return globSync([...patterns], { cwd: folder, ignore: ["**/node_modules"] }).sort();
}

export function readFiles(folder: string, patterns?: readonly string[]): Files {
  return new Map(namesIn(folder, patterns).map((name) => [name, readFileSync(path.join(folder, name))]));
}

export function under(folder: string, files: Files): Files {
  return new Map([...files].map(([name, contents]) => [`${folder}/${name}`, contents]));
}

export function writeFiles(folder: string, files: Files): void {
  for (const [name, contents] of files) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, contents);
  }
}

export function fingerprintsOf(files: Files): Record<string, string> {
  const textOf = (contents: string | Uint8Array): string =>
    typeof contents === "string" ? contents : decodeText(contents);
  return Object.fromEntries([...files].map(([name, contents]) => [name, fingerprintOf(textOf(contents))]));
}
