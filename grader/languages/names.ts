/** The names that `--language` takes. They are not in the registry, because importing that loads every compiler. */
export const LANGUAGE_NAMES = ["typescript", "java", "python"] as const;

export type LanguageName = (typeof LANGUAGE_NAMES)[number];
