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
): FoundModule | undefined {
  const candidates = candidatesAmong(files, assignment);
  const named = candidates.filter(({ file }) => isNamedFor(module, file.path));
  const plausible = named.length > 0 ? named : definingMembersOf(module, candidates, files, assignment);
  const sources = plausible.filter((each) => !plausible.some((other) => isCompiledFrom(each, other)));
  if (sources.length === 0) return undefined;

  const [chosen] = sources.toSorted((a, b) => awkwardness(module, a.file) - awkwardness(module, b.file));
  if (sources.some(({ file }) => !isSameText(file, chosen.file))) {
    const names = listOf(sources.map(({ file }) => file.path));
    throw new Rejection(
      "needs-review",
      `Different files could be the module ${module}: ${names}. Keep one and grade again. ` +
        "(If this is a whole class, name its entries instead, as in class/*.)",
    );
  }

  const { path } = chosen.file;
  const notes = plausible
    .filter((each) => each !== chosen)
    .map(
      (each) =>
        `${each.file.path} is ${sources.includes(each) ? "a copy of" : "compiled from"} ${path}, and was left aside.`,
    );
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

function definingMembersOf(
  module: string,
  candidates: Candidate[],
  files: readonly SourceFile[],
  { signatures, modules }: Assignment,
): Candidate[] {
  const members = signatures.filter((each) => each.module === module).map(({ name }) => name);
  const outlined = candidates
    .filter(({ file }) => !modules.some((other) => isNamedFor(other, file.path)))
    .map((candidate) => ({ candidate, ...candidate.language.outline(candidate.file, files) }))
    .filter(({ defines }) => members.some((member) => defines.includes(member)));

  // Any program has a main, so that alone does not make a file this assignment's.
  const telling = members.length > 1 ? members.filter((member) => member !== MAIN) : members;
  if (!outlined.some(({ defines }) => telling.some((member) => defines.includes(member)))) return [];

  const helpers = outlined.flatMap(({ imports }) => imports);
  const roots = outlined.filter(({ candidate }) => !helpers.includes(candidate.file.path));
  return (roots.length > 0 ? roots : outlined).map(({ candidate }) => candidate);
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
