import type { Assignment } from "../assignment/assignment";
import { MAIN } from "../assignment/signature";
import { type SourceFile, stemOf } from "../common/source-file";
import { listOf, splitLines } from "../common/words";
import { Rejection } from "../results/rejection";
import type { Language } from "./language";
import { LANGUAGES } from "./registry";

export interface Candidate {
  file: SourceFile;
  language: Language;
}

export interface FoundModule extends Candidate {
  notes: string[];
}

type Outlined = Candidate & ReturnType<Language["outline"]>;

/** What browsers, file managers and course sites add to the name of a second copy. */
const COPY_SUFFIX = /( ?\(\d+\)|[-_ ]\d+|-[\da-f-]{36}|( -)? copy( \d+)?)+$/i;

/**
 * Finds the file that holds a required module: by its name, or failing that by what it defines. Where two
 * different files could be it, a person must choose.
 */
export function findModule(
  module: string,
  files: readonly SourceFile[],
  assignment: Assignment,
  { mayBeClass = false } = {},
): FoundModule | undefined {
  const { plausible, others } = shortlist(module, files, assignment);
  const sources = plausible.filter((each) => !plausible.some((other) => isCompiledFrom(each, other)));
  if (sources.length === 0) return undefined;

  const [chosen] = sources.toSorted((a, b) => awkwardness(module, a.file) - awkwardness(module, b.file));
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
    .map(
      (each) =>
        `${each.file.path} is ${sources.includes(each) ? "a copy of" : "compiled from"} ${path}, and was left aside.`,
    );
  const passedOver = others.filter((each) => !isCompiledFrom(each, chosen));
  if (passedOver.length > 0) {
    notes.push(`${path} was graded rather than ${listOf(passedOver.map(({ file }) => file.path))}.`);
  }
  if (stemOf(path) !== module) notes.unshift(`${path} was graded as the module ${module}.`);
  return { ...chosen, notes };
}

export function isNamedFor(module: string, path: string): boolean {
  const stem = stemOf(path).toLowerCase();
  return [stem, stem.replace(COPY_SUFFIX, "")].includes(module.toLowerCase());
}

function candidatesAmong(files: readonly SourceFile[], { provided }: Assignment): Candidate[] {
  return files.flatMap((file) => {
    const language = LANGUAGES.find((each) => each.isSource(file.path));
    const isOurs = provided.some(({ path }) => isNamedFor(stemOf(path), file.path));
    const isPossible = language && !language.isAuxiliary(file.path) && !isOurs && file.text.trim() !== "";
    return isPossible ? [{ file, language }] : [];
  });
}

/** The files that could be the module, and the others that a reader might take for it. */
function shortlist(
  module: string,
  files: readonly SourceFile[],
  assignment: Assignment,
): { plausible: Candidate[]; others: Candidate[] } {
  const members = assignment.signatures
    .filter((each) => each.module === module && !each.isImplied)
    .map(({ name }) => name);
  // Any program has a main, so that alone does not make a file this assignment's.
  const telling = members.length > 1 ? members.filter((member) => member !== MAIN) : members;
  const candidates = candidatesAmong(files, assignment);
  // A program may be a script, which defines nothing to know it by.
  const isAnyProgram =
    assignment.signatures.every(({ name }) => name === MAIN) && assignment.modules.length === 1;
  if (candidates.length === 1 && (isAnyProgram || isNamedFor(module, candidates[0].file.path)))
    return { plausible: candidates, others: [] };
  const outlined = candidates.map((candidate) => ({
    ...candidate,
    ...candidate.language.outline(candidate.file, files),
  }));
  const definesAny = (names: string[]) => (each: Outlined) =>
    names.some((name) => each.defines.includes(name));

  const named = outlined.filter(({ file }) => isNamedFor(module, file.path));
  // Related classes share their methods' names, and may share a file.
  if (assignment.modules.length > 1 && assignment.types.some(({ name }) => name === module)) {
    const declaring = outlined.filter(({ classes }) => classes.includes(module));
    const likeliest = [declaring.filter((each) => named.includes(each)), declaring, named];
    return { plausible: likeliest.find((group) => group.length > 0) ?? [], others: [] };
  }
  const defining = outlined
    .filter(({ file }) => !assignment.modules.some((each) => isNamedFor(each, file.path)))
    .filter(definesAny(members));
  const reachesWork = (each: Outlined): boolean => reachedFrom(each, outlined).some(definesAny(telling));
  // A file with only a main counts where it completes the work, not where it tests it or has nothing to do with it.
  const isTester = (each: Outlined): boolean =>
    !definesAny(telling)(each) &&
    defining.some((used) => importsFrom(each, used) && definesAny(telling)(used) && definesAny([MAIN])(used));
  const unnamed = defining.some(definesAny(telling))
    ? rootsOf(defining.filter((each) => reachesWork(each) && !isTester(each)))
    : [];

  // A test, a scratch file or an IDE's "Hello world" may bear the name and hold none of the work.
  const working = named.filter(
    (each) => definesAny(telling)(each) || defining.some((helper) => importsFrom(each, helper)),
  );
  const plausible =
    [working, unnamed, named.filter(definesAny(members))].find((group) => group.length > 0) ?? named;
  const others = [...named, ...unnamed].filter(
    (each) => !plausible.includes(each) && !plausible.some((user) => importsFrom(user, each)),
  );
  return { plausible, others };
}

/** A file, and all that it imports directly or through others. */
function reachedFrom(start: Outlined, all: Outlined[]): Outlined[] {
  const reached = new Set([start]);
  for (const user of reached) for (const each of all) if (importsFrom(user, each)) reached.add(each);
  return [...reached];
}

/** Those that are not another's helper. */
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

/** Of identical copies, the one with the right name is graded, and then the one nearest the top. */
function awkwardness(module: string, { path }: SourceFile): number {
  return (stemOf(path) === module ? 0 : 1000) + path.split("/").length;
}

function isSameText(a: SourceFile, b: SourceFile): boolean {
  const [first, second] = [a, b].map(({ text }) => splitLines(text.trim()).join("\n"));
  return first === second;
}
