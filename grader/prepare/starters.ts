// Students hand in the starter beside their work: the one of another language, or the one that they copied.

import type { Assignment } from "../assignment/assignment";
import { fingerprintOfCode } from "../assignment/kit";
import { type SourceFile, stemOf } from "../common/source-file";
import { LANGUAGES } from "../languages/registry";

export function untouchedStarters(files: SourceFile[], { starterFingerprints }: Assignment): SourceFile[] {
  return files.filter(({ text }) => starterFingerprints.includes(fingerprintOfCode(text)));
}

export function isCompiledFromAny(file: SourceFile, starters: SourceFile[]): boolean {
  return LANGUAGES.some((language) => starters.some((starter) => language.isCompiledFrom(file, starter)));
}

/** The starters of the languages in which the student wrote nothing. If that is all of them, the first is kept. */
export function startersOfOtherLanguages(
  files: SourceFile[],
  starters: SourceFile[],
  { provided }: Assignment,
): SourceFile[] {
  const isProvided = (file: SourceFile): boolean =>
    provided.some(({ path }) => stemOf(path) === stemOf(file.path));
  const byLanguage = LANGUAGES.map((language) =>
    files.filter((file) => language.isSource(file.path) && !isProvided(file)),
  ).filter((own) => own.length > 0);
  const unused = byLanguage.filter((own) => own.every((file) => starters.includes(file)));
  return (unused.length === byLanguage.length ? unused.slice(1) : unused).flat();
}
