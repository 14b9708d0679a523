import type { Assignment } from "../assignment/assignment";
import { fingerprintOf } from "../assignment/kit";
import { type SourceFile, stemOf } from "../common/source-file";
import { listOf } from "../common/words";
import { LANGUAGES } from "../languages/registry";

/**
 * Students are given a starter in each language, and hand in the others beside the one that they worked on.
 * Where they have touched none, the first language stands for all.
 */
export function withoutUnusedStarters(
  files: SourceFile[],
  { starterFingerprints, provided }: Assignment,
): { files: SourceFile[]; notes: string[] } {
  const isProvided = (file: SourceFile): boolean =>
    provided.some(({ path }) => stemOf(path) === stemOf(file.path));
  const byLanguage = LANGUAGES.map((language) =>
    files.filter((file) => language.isSource(file.path) && !isProvided(file)),
  ).filter((own) => own.length > 0);
  if (byLanguage.length < 2) return { files, notes: [] };

  const untouched = byLanguage.filter((own) =>
    own.every(({ text }) => starterFingerprints.includes(fingerprintOf(text))),
  );
  const unused = untouched.slice(untouched.length === byLanguage.length ? 1 : 0).flat();
  return {
    files: files.filter((file) => !unused.includes(file)),
    notes:
      unused.length > 0
        ? [
            `The untouched starter in another language was left aside: ${listOf(unused.map(({ path }) => path))}.`,
          ]
        : [],
  };
}
