import { java } from "./java/language";
import type { Language } from "./language";
import { typescript } from "./typescript/language";

export const LANGUAGES: readonly Language[] = [typescript, java];
