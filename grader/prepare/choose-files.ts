// Decides which of a submission's files is the student's work on each module.

import type { Assignment } from "../assignment/assignment";
import { type SourceFile, stemOf } from "../common/source-file";
import { listOf } from "../common/words";
import type { Contents } from "../intake/read";
import type { Share } from "../intake/submission";
import { findModule, findModules, type FoundModule } from "../languages/find-module";
import { isNamedFor } from "../languages/module-names";
import { Rejection } from "../results/rejection";
import type { Flag } from "../results/results";
import { describeUnreadWork, notFound, reasonToDoubt } from "./missing-work";
import { isCompiledFromAny, startersOfOtherLanguages, untouchedStarters } from "./starters";

export interface ChosenModule extends FoundModule {
  isUntouched: boolean;
  /** The untouched starters that have the module's name, but were skipped in favour of this file. */
  replaces: SourceFile[];
}

export interface ChosenFiles {
  /** The files that may be compiled. */
  files: SourceFile[];
  /** At least one. */
  modules: Map<string, ChosenModule>;
  notes: string[];
  flags: Flag[];
}

interface Context {
  share?: Share;
  /** The reference's files. A kit has none. */
  reference?: SourceFile[];
}

/** Throws a Rejection if there is no work to grade, or if a person must decide which file it is. */
export function chooseFiles(
  contents: Contents,
  assignment: Assignment,
  { share, reference }: Context,
): ChosenFiles {
  const { files, modules } = chooseModules(contents.files, assignment, { mayBeClass: !share });
  if (!hasOwnWork(modules)) {
    const unread = describeUnreadWork(contents.others, assignment, { share, hasStarter: modules.size > 0 });
    if (unread) throw new Rejection("needs-review", unread);
  }
  if (modules.size === 0) throw notFound(contents, assignment);

  const chosen = [...modules.values()];
  const unusedStarters = contents.files.filter(
    (file) => !files.includes(file) || chosen.some(({ replaces }) => replaces.includes(file)),
  );
  const notes = chosen.flatMap((module) => module.notes);
  if (unusedStarters.length > 0)
    notes.unshift(`The untouched starter was left aside: ${pathsOf(unusedStarters)}.`);
  // If the command line named a single file, there is no doubt which one to grade.
  if (contents.isLoneFile) return { files, modules, notes, flags: [] };

  const flags = [...modules].flatMap(([name, module]) => {
    const doubt = reasonToDoubt(name, module, { files, reference });
    if (doubt) throw new Rejection("needs-review", doubt);
    return flagFor(name, module, assignment, reference) ?? [];
  });
  return { files, modules, notes, flags };
}

/** Whether the student has written any of the modules among these files. */
export function holdsOwnWork(files: SourceFile[], assignment: Assignment): boolean {
  try {
    return hasOwnWork(chooseModules(files, assignment).modules);
  } catch (error) {
    // Several files could be the module.
    if (error instanceof Rejection) return true;
    throw error;
  }
}

function hasOwnWork(modules: Map<string, ChosenModule>): boolean {
  return [...modules.values()].some(({ isUntouched }) => !isUntouched);
}

function chooseModules(
  submitted: SourceFile[],
  assignment: Assignment,
  options?: { mayBeClass: boolean },
): Pick<ChosenFiles, "files" | "modules"> {
  const starters = untouchedStarters(submitted, assignment);
  const inOtherLanguages = startersOfOtherLanguages(submitted, starters, assignment);
  const files = submitted.filter((file) => !inOtherLanguages.includes(file));
  const withoutStarters = files.filter((file) => !starters.includes(file));
  const ownFiles = withoutStarters.filter((file) => !isCompiledFromAny(file, starters));

  const modules = findModules(assignment, (name): ChosenModule | undefined => {
    const namedStarters = files.filter((file) => starters.includes(file) && isNamedFor(name, file.path));
    const own = findModule(name, ownFiles, assignment, options);
    // A starter may be complete as it is, and import a file that the student had to write.
    const isHelper =
      own && namedStarters.some((starter) => imports(starter, own, [...files, ...assignment.provided]));
    if (own && !isHelper) return { ...own, isUntouched: false, replaces: namedStarters };
    // A student may have edited the compiled starter instead of its source.
    const compiled = own ? undefined : findModule(name, withoutStarters, assignment, options);
    if (compiled) return { ...compiled, isUntouched: true, replaces: namedStarters };
    const found = findModule(name, files, assignment, options);
    return found && { ...found, isUntouched: !own, replaces: [] };
  });
  return { files, modules };
}

function imports(starter: SourceFile, { file, language }: FoundModule, files: SourceFile[]): boolean {
  return language.isSource(starter.path) && language.outline(starter, files).imports.includes(file.path);
}

function flagFor(
  name: string,
  { file, workElsewhere }: ChosenModule,
  { modules, pairs, referenceFolder }: Assignment,
  reference: SourceFile[] = [],
): Flag | undefined {
  if (workElsewhere.length > 0) {
    const text = `${file.path} was graded, but the work on ${name} may be in ${pathsOf(workElsewhere)}.`;
    return { kind: "passed-over", text };
  }
  // Pairs alone ask for a program of any name.
  if (pairs.length > 0 && referenceFolder === undefined) return undefined;
  // Several classes may share one module's file, and the reference may use a name such as index.js.
  const usualNames = [
    ...modules,
    ...reference.filter(({ path }) => !path.includes("/")).map(({ path }) => stemOf(path)),
  ];
  if (usualNames.some((usual) => isNamedFor(usual, file.path))) return undefined;
  return { kind: "other-file", text: `${file.path} was graded as the module ${name}.` };
}

function pathsOf(files: SourceFile[]): string {
  return listOf(files.map(({ path }) => path));
}
