import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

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

/** The small course in fixtures/, for tests that are not about any one assignment. */
export const COURSE = path.join(ROOT, "fixtures/course");

/** A copy of that course, with these files added or replaced. */
export function courseWith(files: Files = {}): string {
  const folder = folderWith();
  cpSync(COURSE, folder, { recursive: true });
  writeFiles(folder, files);
  return folder;
}
