import { realpathSync } from "node:fs";
import path from "node:path";
import type { Assignment } from "../assignment/assignment";
import { BrokenAssignment, UsageError } from "../common/faults";
import { isWithin } from "../intake/paths";
import type { LanguageName } from "../languages/names";
import { languageOf } from "../languages/registry";
import { type Files, readFiles } from "./files";

export interface StartingFiles {
  /** The folder that students work in: the starter and the provided code. */
  work: Files;
  /** In every language, since students may write in any. */
  provided: Files;
  /** The starter's languages. */
  languages: LanguageName[];
}

export function startingFiles(assignment: Assignment, only?: LanguageName): StartingFiles {
  const starter = readForStudents(assignment.starterFolder, assignment);
  const provided = readForStudents(assignment.providedFolder, assignment);

  const available = [...new Set([...starter.keys()].flatMap((file) => languageOf(file)?.name ?? []))];
  if (only && available.length > 0 && !available.includes(only))
    throw new UsageError(`${assignment.starterFolder} has no starter in ${only}.`);
  const languages = only ? [only] : available;
  const isWanted = (file: string): boolean => {
    const language = languageOf(file);
    return !language || languages.length === 0 || languages.includes(language.name);
  };
  const work: Files = new Map([...provided, ...starter].filter(([file]) => isWanted(file)));
  // Git and zips drop an empty folder.
  if (work.size === 0) work.set(".gitkeep", "");
  return { work, provided, languages };
}

/** Reads a folder that students will get. Throws if that would give them any of the reference. */
function readForStudents(folder: string | undefined, assignment: Assignment): Files {
  if (folder === undefined) return new Map();
  if (assignment.referenceFolder === undefined) return readFiles(folder);
  const realFolder = realpathSync(folder);
  const reference = realpathSync(assignment.referenceFolder);
  if (isWithin(realFolder, reference))
    throw new BrokenAssignment(
      `${folder} goes to students, but the reference is in it. Give each a folder of its own.`,
    );
  const files = readFiles(folder);
  const link = [...files.keys()].find((name) => {
    const target = realpathSync(path.join(folder, name));
    return isWithin(reference, target) && !isWithin(realFolder, target);
  });
  if (link)
    throw new BrokenAssignment(
      `${path.join(folder, link)} goes to students, but is a link into the reference. If they may have it, put a copy there.`,
    );
  return files;
}
