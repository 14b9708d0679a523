// Decides whether a missing or untouched module gets a zero, or needs review by a person.

import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { basename, dirname } from "node:path/posix";
import type { Assignment } from "../assignment/assignment";
import { fingerprintOfCode } from "../assignment/kit";
import { type SourceFile, stemOf } from "../common/source-file";
import { listOf } from "../common/words";
import { isArchive } from "../intake/archives/archive";
import type { Contents } from "../intake/read";
import type { Share } from "../intake/submission";
import { beginsWithName, hasNameOf, hasSecondExtension, isNamedFor } from "../languages/module-names";
import { languageOf } from "../languages/registry";
import { Rejection } from "../results/rejection";

const BUILD_OUTPUT = /\.(class|map)$/i;
const DOCUMENT = /\.(rtf|docx?|odt|pages|txt)$/i;
const SOLUTION_WORD = /^(solutions?|solved|soln?|answers?|reference|ref|exemplar|proof)$/;
const QUALIFIER = /^(sample|model|official|instructors?|teachers?)$/;

/** Looks for work in a form that we cannot read, which must not get a zero. */
export function describeUnreadWork(
  others: readonly string[],
  { modules }: Assignment,
  { share, hasStarter }: { share?: Share; hasStarter: boolean },
): string | undefined {
  const archive = others.find(isArchive);
  if (archive) return `${archive} is inside too many other archives to be opened. Unpack it and grade again.`;

  const isNamed = (path: string): boolean => modules.some((module) => isNamedFor(module, path));
  // A starter often comes with other files of the same name, such as a handout or an IDE's settings.
  const mayHoldWork = (path: string): boolean =>
    hasSecondExtension(path) ||
    (DOCUMENT.test(path) && modules.some((module) => beginsWithName(module, path))) ||
    (isNamed(path) && !hasStarter);
  const unread = others.find((path) => mayHoldWork(path) && !BUILD_OUTPUT.test(path));
  if (unread) {
    const clue = isNamed(unread) ? "has the module's name" : "is named like the work";
    return `${unread} ${clue}, but is not a kind of file that Plumbline grades.`;
  }

  if (!share?.hasTextEntry) return undefined;
  const found = hasStarter ? "Only the untouched starter" : `No module ${listOf(modules)}`;
  return `${found} was found, but the student typed a text entry, which may hold the work or a link to it.`;
}

export function notFound({ files, others }: Contents, { modules }: Assignment): Rejection {
  const held = [...files.map(({ path, text }) => (text.trim() === "" ? `${path} (empty)` : path)), ...others];
  const holds = held.length === 0 ? "it is empty" : `it holds ${listOf(held)}`;
  return new Rejection("not-found", `No module ${listOf(modules)} was found: ${holds}.`);
}

/** With a path such as ada/Main.ts, a compile error may only mean that the command line left out a sibling file. */
export function describeMissingSibling(
  file: string,
  compileError: string,
  { modules }: Assignment,
): string | undefined {
  const { dir, base } = parse(file);
  if (!modules.some((module) => hasNameOf(module, base))) return undefined;
  const words = compileError.slice(base.length).split(/[^\p{L}\d_$-]+/u);
  const needed = readdirSync(dir).find(
    (name) => name !== base && words.includes(stemOf(name)) && languageOf(name),
  );
  return needed && `${base} needs ${needed}, which is next to it. Grade its folder, not the one file.`;
}

interface Choice {
  file: SourceFile;
  isUntouched: boolean;
  replaces: readonly SourceFile[];
}

/** Why the file that was found for a module may not be the student's work on it. */
export function reasonToDoubt(
  module: string,
  choice: Choice,
  { files, reference }: { files: readonly SourceFile[]; reference?: readonly SourceFile[] },
): string | undefined {
  const { path } = choice.file;
  const advice = `If it is the student's work, hand it in alone under the name ${module}.`;
  const empty = files.find(
    (each) => each.text.trim() === "" && isNamedFor(module, each.path) && !choice.replaces.includes(each),
  );
  if (empty && !isNamedFor(module, path))
    return `${empty.path} is empty, but ${path} could be the module. ${advice}`;
  if (mayBeCourseSolution(module, choice, reference))
    return `${path} could be the module ${module}, but it looks like the course's own code. ${advice}`;
  return undefined;
}

/** Courses ship their solutions beside the exercises, and students hand in the whole folder. */
function mayBeCourseSolution(module: string, choice: Choice, reference?: readonly SourceFile[]): boolean {
  const { file, isUntouched, replaces } = choice;
  const isCopyOfReference = (): boolean => {
    const fingerprint = fingerprintOfCode(file.text);
    return (reference ?? []).some(({ text }) => fingerprintOfCode(text) === fingerprint);
  };
  const isLabelled = isLabelledAsSolution(file.path, module);
  if (isNamedFor(module, file.path)) return isLabelled && (replaces.length > 0 || isCopyOfReference());

  const hasReferenceName = reference?.some(({ path }) => path === basename(file.path)) ?? true;
  if (isUntouched) return !hasReferenceName;
  // A short answer may well equal the reference, so that counts only under an unrelated name.
  const isUnrelatedName = !hasReferenceName && !beginsWithName(module, file.path);
  return isLabelled || (isUnrelatedName && isCopyOfReference());
}

/**
 * True for solution/twice.js and twice-solution.js. False for the names that students give their own work, such as
 * solution.js, MySolution.js and solution.zip.
 */
function isLabelledAsSolution(path: string, module: string): boolean {
  const moduleWords = wordsOf(module);
  const isLabel = (name: string): boolean => {
    const words = wordsOf(name).filter((word) => !moduleWords.includes(word) && !QUALIFIER.test(word));
    return words.length > 0 && words.every((word) => SOLUTION_WORD.test(word));
  };
  const name = stemOf(path);
  return dirname(path).split("/").some(isLabel) || (wordsOf(name).length > 1 && isLabel(name));
}

function wordsOf(name: string): string[] {
  const words = name.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/);
  return words.filter((word) => word !== "").map((word) => word.toLowerCase());
}
