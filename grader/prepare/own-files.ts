import type { Assignment } from "../assignment/assignment";
import type { SourceFile } from "../common/source-file";
import { languageOf } from "../languages/registry";
import type { OwnFile } from "../results/results";
import { isProvided } from "./starters";

/** Beyond this, files that were not graded are more likely a library than the student's work. */
const MAX_UNUSED_LENGTH = 64 * 1024;

/** The source to show with a result: the files at the `used` paths, and then the student's others. */
export function ownFiles(
  files: readonly SourceFile[],
  used: readonly string[],
  assignment: Assignment,
): OwnFile[] {
  const sources = files.filter(({ path }) => languageOf(path));
  let length = 0;
  const unused = sources
    .filter(({ path }) => !used.includes(path) && !isProvided(path, assignment))
    .filter(({ text }) => (length += text.length) <= MAX_UNUSED_LENGTH);
  return [
    ...[...new Set(used)]
      .flatMap((path) => sources.find((each) => each.path === path) ?? [])
      .map(({ path, text }) => ({ path, text })),
    ...unused.map(({ path, text }): OwnFile => ({ path, text, unused: true })),
  ];
}
