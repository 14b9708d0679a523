// Students often submit an untouched starter along with their work: one in another language, or the one that they copied.

import type { Assignment } from "../assignment/assignment";
import { fingerprintOfCode } from "../assignment/kit";
import { type SourceFile, stemOf } from "../common/source-file";
import { LANGUAGES } from "../languages/registry";

export function untouchedStarters(files: SourceFile[], { starterFingerprints }: Assignment): SourceFile[] {
  return files.filter(({ text }) => starterFingerprints.includes(fingerprintOfCode(text)));
}

/** Whether a file has the name of one of the assignment's provided files. */
export function isProvided(path: string, { provided }: Assignment): boolean {
  return provided.some((file) => stemOf(file.path) === stemOf(path));
}

export function isCompiledFromAny(file: SourceFile, starters: SourceFile[]): boolean {
  return LANGUAGES.some((language) => starters.some((starter) => language.isCompiledFrom(file, starter)));
}

/** The starters in languages that the student did not use. If they used none, the first language's are not included. */
export function startersOfOtherLanguages(
  files: SourceFile[],
  starters: SourceFile[],
  assignment: Assignment,
): SourceFile[] {
  const byLanguage = LANGUAGES.map((language) =>
    files.filter((file) => language.isSource(file.path) && !isProvided(file.path, assignment)),
  ).filter((own) => own.length > 0);
  const unused = byLanguage.filter((own) => own.every((file) => starters.includes(file)));
  return (unused.length === byLanguage.length ? unused.slice(1) : unused).flat();
}
