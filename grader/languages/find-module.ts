import type { Assignment } from "../assignment/assignment";
import { homeOf } from "../assignment/requirements";
import { isRequired, MAIN } from "../types/signature";
import { type SourceFile, stemOf } from "../common/source-file";
import { listOf, splitLines } from "../common/words";
import { Rejection } from "../results/rejection";
import type { Language } from "./language";
import { hasNameOf, isNamedFor } from "./module-names";
import { LANGUAGES } from "./registry";

export interface Candidate {
  file: SourceFile;
  language: Language;
}

export interface FoundModule extends Candidate {
  notes: string[];
  /** Files with other names that define the required methods. */
  workElsewhere: SourceFile[];
}

type Outlined = Candidate & ReturnType<Language["outline"]>;

interface Shortlist {
  /** The files that could be the module. */
  plausible: Candidate[];
  /** Files that a reader might mistake for it. */
  others: Candidate[];
  workElsewhere: Candidate[];
}

/** Folders that hold something other than the current work. */
const BACKUP_FOLDER = /(^|[/_ -])(old|backups?|bak|copy|archived?|previous|solutions?|answers?)\d*\//i;

/**
 * Finds the file for a required module. A file with the module's name wins, whatever it contains. Otherwise
 * files are matched by what they define. If two different files match, the submission needs review.
 */
export function findModule(
  module: string,
  files: readonly SourceFile[],
  assignment: Assignment,
  { mayBeClass = false } = {},
): FoundModule | undefined {
  const { plausible, others, workElsewhere } = shortlist(module, files, assignment);
  const sources = plausible.filter((each) => !plausible.some((other) => isCompiledFrom(each, other)));
  if (sources.length === 0) return undefined;

  const [chosen] = sources.toSorted((a, b) => rank(module, a.file) - rank(module, b.file));
  if (sources.some(({ file }) => !isSameText(file, chosen.file))) {
    const names = listOf(sources.map(({ file }) => file.path));
    throw new Rejection(
      "needs-review",
      `Different files could be the module ${module}: ${names}. Keep one and grade again.` +
        (mayBeClass ? " (If this is a whole class, name its entries instead, as in class/*.)" : ""),
    );
  }

  const { path } = chosen.file;
  const notes = plausible
    .filter((each) => each !== chosen)
    .map((each) => {
      const relation = sources.includes(each) ? "a copy of" : "compiled from";
      return `${each.file.path} is ${relation} ${path}, and was left aside.`;
    });
  const passedOver = others.filter((each) => !isCompiledFrom(each, chosen));
  if (passedOver.length > 0) {
    notes.push(`${path} was graded rather than ${listOf(passedOver.map(({ file }) => file.path))}.`);
  }
  if (stemOf(path) !== module) notes.unshift(`${path} was graded as the module ${module}.`);
  return {
    ...chosen,
    notes,
    workElsewhere: passedOver.filter((each) => workElsewhere.includes(each)).map(({ file }) => file),
  };
}

/** The assignment's modules that were found, by name. */
export function findModules<Found>(
  { modules }: Assignment,
  find: (module: string) => Found | undefined,
): Map<string, Found> {
  return new Map(
    modules.flatMap((module) => {
      const found = find(module);
      return found ? [[module, found] as const] : [];
    }),
  );
}

function candidatesFor(module: string, files: readonly SourceFile[], assignment: Assignment): Candidate[] {
  // Templates and online editors call any program Main, so that name says nothing about the exercise.
  const otherExercises = assignment.otherModules.filter((name) => name.toLowerCase() !== MAIN);
  const isForThisAssignment = (path: string): boolean =>
    assignment.modules.some((name) => hasNameOf(name, path));
  // "Lab-2" could be a copy of "Lab", so such a name counts for another exercise only if it matches exactly.
  const isForAnotherExercise = (path: string): boolean => {
    const matches = isNamedFor(module, path) ? hasNameOf : isNamedFor;
    return otherExercises.some((name) => matches(name, path));
  };
  const isProvided = (path: string): boolean =>
    assignment.provided.some((each) => isNamedFor(stemOf(each.path), path));

  return files.flatMap((file) => {
    const { path, text } = file;
    const language = LANGUAGES.find((each) => each.isSource(path));
    if (!language || language.isAuxiliary(path) || text.trim() === "" || language.isSample?.(file)) return [];
    const isPossible = isForThisAssignment(path) || !(isProvided(path) || isForAnotherExercise(path));
    return isPossible ? [{ file, language }] : [];
  });
}

function shortlist(module: string, files: readonly SourceFile[], assignment: Assignment): Shortlist {
  const candidates = candidatesFor(module, files, assignment);
  // A program may be a script, which defines nothing that identifies it.
  const isAnyProgram =
    assignment.signatures.every(({ name }) => name === MAIN) && assignment.modules.length === 1;
  if (candidates.length === 1 && (isAnyProgram || isNamedFor(module, candidates[0].file.path)))
    return { plausible: candidates, others: [], workElsewhere: [] };

  const outlined = candidates.map((candidate) => ({
    ...candidate,
    ...candidate.language.outline(candidate.file, files),
  }));
  const named = outlined.filter(({ file }) => isNamedFor(module, file.path));
  // Related classes share their methods' names, and may share a file.
  const isOneOfSeveralClasses =
    assignment.modules.length > 1 && assignment.types.some(({ name }) => name === module);
  const { holdsWork, substitutes } = isOneOfSeveralClasses
    ? byClass(module, outlined)
    : byMethods(module, outlined, assignment);
  if (named.length === 0 && substitutes.length === 0 && isAnyProgram)
    return {
      plausible: rootsOf(outlined.filter(({ language }) => language.name !== "java")),
      others: [],
      workElsewhere: [],
    };
  if (named.length === 0) return { plausible: substitutes, others: [], workElsewhere: [] };

  // A test or another project's "Hello world" may have the name too.
  // It loses to a file with the work, unless it ranks better.
  const working = named.filter(holdsWork);
  const losesTo = (each: Outlined, work: Outlined): boolean =>
    importsFrom(each, work) ||
    (rank(module, work.file) <= rank(module, each.file) && !BACKUP_FOLDER.test(work.file.path));
  const plausible = named.filter(
    (each) => working.includes(each) || !working.some((work) => losesTo(each, work)),
  );
  const others = [...new Set([...named, ...substitutes])].filter(
    (each) => !plausible.includes(each) && !plausible.some((user) => importsFrom(user, each)),
  );
  return { plausible, others, workElsewhere: others.filter((each) => substitutes.includes(each)) };
}

/** How to recognise a module by a file's contents. */
interface Contents {
  holdsWork: (candidate: Outlined) => boolean;
  /** The files that could be the module if none has its name. */
  substitutes: Outlined[];
}

function byClass(module: string, all: Outlined[]): Contents {
  // In JavaScript a function may be a constructor.
  const declares = ({ classes, defines }: Outlined): boolean =>
    classes.includes(module) || defines.includes(module);
  return { holdsWork: (each) => reachedFrom(each, all).some(declares), substitutes: all.filter(declares) };
}

function byMethods(module: string, all: Outlined[], assignment: Assignment): Contents {
  const { signatures, modules } = assignment;
  const members = signatures
    .filter((each) => homeOf(each.module, assignment) === module && isRequired(each))
    .map(({ name }) => name);
  // Any program has a main, so that alone does not make a file this assignment's.
  const distinctive = members.length > 1 ? members.filter((member) => member !== MAIN) : members;
  const definesAny = (names: string[]) => (each: Outlined) =>
    names.some((name) => each.defines.includes(name));
  const definesWork = definesAny(distinctive);

  const defining = all
    .filter(({ file }) => !modules.some((each) => isNamedFor(each, file.path)))
    .filter(definesAny(members));
  // A file with only a main counts if it completes the work, but not if it tests the work or is unrelated.
  const isTester = (each: Outlined): boolean =>
    !definesWork(each) &&
    defining.some((used) => importsFrom(each, used) && definesWork(used) && definesAny([MAIN])(used));
  const reachesWork = (each: Outlined): boolean => reachedFrom(each, all).some(definesWork);
  return {
    holdsWork: (each) => definesWork(each) || defining.some((helper) => importsFrom(each, helper)),
    substitutes: defining.some(definesWork)
      ? rootsOf(defining.filter((each) => reachesWork(each) && !isTester(each)))
      : [],
  };
}

/** A file, and all that it imports directly or through others. */
function reachedFrom(start: Outlined, all: Outlined[]): Outlined[] {
  const reached = new Set([start]);
  for (const user of reached) for (const each of all) if (importsFrom(user, each)) reached.add(each);
  return [...reached];
}

/** The files that no other file of the group imports. */
function rootsOf(group: Outlined[]): Outlined[] {
  const roots = group.filter((each) => !group.some((user) => importsFrom(user, each)));
  return roots.length > 0 ? roots : group;
}

function importsFrom(user: Outlined, { file }: Candidate): boolean {
  return user.imports.includes(file.path);
}

function isCompiledFrom(output: Candidate, source: Candidate): boolean {
  return output.language === source.language && output.language.isCompiledFrom(output.file, source.file);
}

/** Lower is better: first the exact name, then the shallowest folder. */
function rank(module: string, { path }: SourceFile): number {
  return (stemOf(path) === module ? 0 : 1000) + path.split("/").length;
}

function isSameText(a: SourceFile, b: SourceFile): boolean {
  const [first, second] = [a, b].map(({ text }) => splitLines(text.trim()).join("\n"));
  return first === second;
}
