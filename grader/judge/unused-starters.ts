import type { Assignment } from "../assignment/assignment";
import { fingerprintOfCode } from "../assignment/kit";
import { once } from "../common/once";
import { type SourceFile, stemOf } from "../common/source-file";
import { listOf } from "../common/words";
import { isNamedFor } from "../languages/find-module";
import { LANGUAGES } from "../languages/registry";

/** Students hand in a starter beside their work: the one of another language, or the one that they copied. */
export function withoutUnusedStarters(
  files: SourceFile[],
  { starterFingerprints, provided, modules }: Assignment,
): { files: SourceFile[]; notes: string[] } {
  const isProvided = (file: SourceFile): boolean =>
    provided.some(({ path }) => stemOf(path) === stemOf(file.path));
  const byLanguage = LANGUAGES.map((language) =>
    files.filter((file) => language.isSource(file.path) && !isProvided(file)),
  ).filter((own) => own.length > 0);
  const starters = once(() =>
    byLanguage.flat().filter(({ text }) => starterFingerprints.includes(fingerprintOfCode(text))),
  );
  const isUntouched = (file: SourceFile): boolean => starters().includes(file);

  const idle = byLanguage.length > 1 ? byLanguage.filter((own) => own.every(isUntouched)) : [];
  // Where they have touched none, the first language stands for all.
  const inOtherLanguages = idle.slice(idle.length === byLanguage.length ? 1 : 0).flat();
  const copied = byLanguage.flatMap((own) =>
    modules.flatMap((module) => {
      const named = own.filter(({ path, text }) => isNamedFor(module, path) && text.trim() !== "");
      return named.length > 1 && !named.every(isUntouched) ? named.filter(isUntouched) : [];
    }),
  );

  const unused = [...inOtherLanguages, ...copied];
  return {
    files: files.filter((file) => !unused.includes(file)),
    notes:
      unused.length > 0
        ? [`The untouched starter was left aside: ${listOf(unused.map(({ path }) => path))}.`]
        : [],
  };
}
