import type { Assignment } from "../assignment/assignment";
import { type SourceFile, stemOf } from "../common/source-file";
import { listOf } from "../common/words";
import { languageOf } from "../languages/registry";
import { Rejection } from "../results/rejection";

/** Canvas adds a suffix only to a file that was uploaded on its own, so such a path has no folder. */
const LMS_SUFFIX = /^([^/]+)-(?:[1-7]|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(\.\w+)$/;

/**
 * Canvas adds a number to a file name that was uploaded before. The student's own file name may also end in a number,
 * so we remove it only if the result is a name that the assignment expects or another file imports.
 */
export function withNamesRestored(
  given: SourceFile[],
  { modules, provided }: Assignment,
): { files: SourceFile[]; notes: string[] } {
  const expected = [...modules, ...provided.map(({ path }) => stemOf(path))].map((name) =>
    name.toLowerCase(),
  );
  let files = given;
  const notes: string[] = [];
  for (const file of given) {
    const path = withoutSuffix(file.path);
    if (path === file.path) continue;

    const sameName = files.filter((each) => each !== file && withoutSuffix(each.path) === path);
    const others = files.filter((each) => each !== file && !sameName.includes(each));
    const restored = { ...file, path };
    const isExpected = expected.includes(stemOf(path).toLowerCase());
    // In Java a file counts as imported under any name, so there we go by the class that it declares.
    const wasRenamed = isImported(file, others)
      ? isImported(restored, others) && declares(file, stemOf(path))
      : isExpected || isImported(restored, others);
    if (!wasRenamed) continue;

    if (sameName.some(({ text }) => text !== file.text)) {
      // A module is later chosen by its contents, and provided code is replaced by the assignment's copy.
      if (isExpected) continue;
      const names = listOf([file, ...sameName].map((each) => each.path).sort());
      throw new Rejection(
        "needs-review",
        `Different files could be ${path}: ${names}. Keep one and grade again.`,
      );
    }
    if (sameName.some((each) => each.path === path)) continue;
    files = files.map((each) => (each === file ? restored : each));
    notes.push(`${file.path} was graded as ${path}: Canvas renames a file that is handed in again.`);
  }
  return { files, notes };
}

function withoutSuffix(path: string): string {
  return path.replace(LMS_SUFFIX, "$1$2");
}

function isImported(file: SourceFile, others: readonly SourceFile[]): boolean {
  const files = [...others, file];
  return others.some((other) => languageOf(other.path)?.outline(other, files).imports.includes(file.path));
}

function declares(file: SourceFile, name: string): boolean {
  return languageOf(file.path)?.outline(file, [file]).classes.includes(name) ?? false;
}
