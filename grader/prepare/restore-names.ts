import type { Assignment } from "../assignment/assignment";
import { type SourceFile, stemOf } from "../common/source-file";
import { listOf } from "../common/words";
import { LANGUAGES } from "../languages/registry";
import { Rejection } from "../results/rejection";

/** Only a file that was uploaded by itself gets one, so it is in no folder. */
const LMS_SUFFIX = /^([^/]+)-(?:[1-7]|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(\.\w+)$/;

/**
 * Canvas numbers a file whose name it has seen before. The student's own name may end in a number too, so it is
 * taken off only where the result is a name that is expected or imported.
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

    const rivals = files.filter((each) => each !== file && withoutSuffix(each.path) === path);
    const others = files.filter((each) => each !== file && !rivals.includes(each));
    const restored = { ...file, path };
    const isExpected = expected.includes(stemOf(path).toLowerCase());
    // Java finds a class in a file of any name, so there the class tells what the name was.
    const wasRenamed = isImported(file, others)
      ? isImported(restored, others) && declares(file, stemOf(path))
      : isExpected || isImported(restored, others);
    if (!wasRenamed) continue;

    if (rivals.some(({ text }) => text !== file.text)) {
      // A module is chosen by what it defines, and provided code is ours anyway.
      if (isExpected) continue;
      const names = listOf([file, ...rivals].map((each) => each.path).sort());
      throw new Rejection(
        "needs-review",
        `Different files could be ${path}: ${names}. Keep one and grade again.`,
      );
    }
    if (rivals.some((each) => each.path === path)) continue;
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
  return others.some((user) =>
    LANGUAGES.find((each) => each.isSource(user.path))
      ?.outline(user, files)
      .imports.includes(file.path),
  );
}

function declares(file: SourceFile, name: string): boolean {
  return LANGUAGES.some(
    (each) => each.isSource(file.path) && each.outline(file, [file]).classes.includes(name),
  );
}
