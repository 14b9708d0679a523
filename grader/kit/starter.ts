import { realpathSync } from "node:fs";
import path from "node:path";
import { type Assignment, referenceFolderOf } from "../assignment/assignment";
import { BrokenAssignment, WrongCall } from "../common/faults";
import { isWithin } from "../intake/paths";
import { java } from "../languages/java/language";
import { typescript } from "../languages/typescript/language";
import { type Files, readFiles } from "./files";

const LANGUAGES = { typescript, java };

export type LanguageName = keyof typeof LANGUAGES;

export interface Starting {
  /** The starter, with the provided code beside it. */
  work: Files;
  /** In every language, since students may write in any. */
  provided: Files;
  /** Those of the starter. */
  languages: LanguageName[];
}

export function startingFiles(assignment: Assignment, only?: LanguageName): Starting {
  const [starter, provided] = [assignment.starterFolder, assignment.providedFolder].map((folder): Files => {
    if (folder === undefined) return new Map();
    const [own, reference] = [folder, referenceFolderOf(assignment)].map((each) => realpathSync(each));
    if (isWithin(own, reference))
      throw new BrokenAssignment(
        `${folder} goes to students, but the reference is in it. Give each a folder of its own.`,
      );
    const files = readFiles(folder);
    const link = [...files.keys()].find((name) => {
      const target = realpathSync(path.join(folder, name));
      return isWithin(reference, target) && !isWithin(own, target);
    });
    if (link)
      throw new BrokenAssignment(
        `${path.join(folder, link)} goes to students, but is a link into the reference. If they may have it, put a copy there.`,
      );
    return files;
  });
  const languageOf = (file: string): LanguageName | undefined =>
    (Object.keys(LANGUAGES) as LanguageName[]).find((name) => LANGUAGES[name].isSource(file));

  const offered = [...new Set([...starter.keys()].flatMap((file) => languageOf(file) ?? []))];
  if (only && offered.length > 0 && !offered.includes(only))
    throw new WrongCall(`${assignment.starterFolder} has no starter in ${only}.`);
  const languages = only ? [only] : offered;
  const isWanted = (language?: LanguageName): boolean =>
    !language || languages.length === 0 || languages.includes(language);
  const work: Files = new Map([...provided, ...starter].filter(([file]) => isWanted(languageOf(file))));
  // Git and zips drop an empty folder.
  if (work.size === 0) work.set(".gitkeep", "");
  return { work, provided, languages };
}
