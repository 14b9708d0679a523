import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { STORED_RESULTS_FILE } from "../reports/files";

export const ROOT = path.resolve(__dirname, "../..");

/** File contents by relative path. A path that ends in "/" is an empty folder. */
export type Files = Record<string, string | Uint8Array>;

// Spaces, brackets and an accent, so that every test also tries a path that breaks careless code.
const base = realpathSync(mkdtempSync(path.join(tmpdir(), "plumbline tests (é) [1]+")));
afterAll(() => rmSync(base, { recursive: true, force: true, maxRetries: 3 }));

/** A new folder that holds these files. It is removed when the test file ends. */
export function folderWith(files: Files = {}): string {
  const folder = mkdtempSync(path.join(base, "w"));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(name.endsWith("/") ? file : path.dirname(file), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(file, content);
  }
}

/** All that a folder holds, at any depth, by relative path. */
export function contentsOf(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const textOf = (file: string): string =>
    statSync(file).isFile() ? readFileSync(file, "utf8") : "a folder";
  return Object.fromEntries(names.map((name) => [name, textOf(path.join(folder, name))]));
}

/** A report's files, without the results that are stored for the next run. */
export function reportIn(folder: string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(contentsOf(folder)).filter(([name]) => name !== STORED_RESULTS_FILE),
  );
}

/** The small course in fixtures/tests/, for tests that are not about any one assignment. */
export const COURSE = path.join(ROOT, "fixtures/tests/course");

/** A copy of that course, with these files added or replaced. */
export function courseWith(files: Files = {}): string {
  const folder = folderWith();
  cpSync(COURSE, folder, { recursive: true });
  writeFiles(folder, files);
  return folder;
}

/** Puts each submission's files in a folder named for its id. */
export function inFolders(submissions: Record<string, Files>): Files {
  const entries = Object.entries(submissions).flatMap(([id, files]) =>
    Object.entries(files).map(([name, content]) => [`${id}/${name}`, content] as const),
  );
  return Object.fromEntries(entries);
}
