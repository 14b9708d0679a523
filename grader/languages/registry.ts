import { java } from "./java/language";
import type { Language } from "./language";
import { typescript } from "./typescript/language";
import type { LanguageName } from "./names";
import { python } from "./python/language";

export const LANGUAGES: readonly Language[] = [typescript, java, python];

/** Undefined unless the path is a source file. */
export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find((language) => language.isSource(path));
}

export function languageNamed(name: LanguageName): Language {
  return LANGUAGES.find((language) => language.name === name)!;
}
