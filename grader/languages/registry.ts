import { java } from "./java/language";
import type { Language } from "./language";
import { typescript } from "./typescript/language";

export const LANGUAGES: readonly Language[] = [typescript, java];

/** A guess from some files' names. A wrong one costs only time. */
export function likelyLanguages(names: readonly string[]): Language[] {
  const seen = LANGUAGES.filter((language) => names.some((name) => language.isSource(name)));
  return seen.length > 0 ? seen : [typescript];
}
