import { type Assignment, referenceFolderOf } from "../assignment/assignment";
import { KIT } from "../assignment/kit";
import { DEFAULT_LIMITS } from "../assignment/limits";
import { BrokenAssignment, messageOf } from "../common/faults";
import { hashFiles } from "../common/hash";
import { type SourceFile, stemOf } from "../common/source-file";
import { listOf } from "../common/words";
import type { Contents } from "../intake/read";
import type { Share, Submission } from "../intake/submission";
import { excerptNamedIn } from "../languages/excerpt";
import { findModule, type FoundModule, isNamedFor } from "../languages/find-module";
import type { Language, Program } from "../languages/language";
import { LANGUAGES } from "../languages/registry";
import { graderError, Rejection } from "../results/rejection";
import type { Excerpt } from "../results/results";
import type { Identity } from "../scoring/score";
import { compileWhatCan } from "./compile-what-can";
import { read } from "./read";
import { withNamesRestored } from "./restore-names";
import { withoutUnusedStarters } from "./unused-starters";

export type Prepared = { identity: Identity } & (
  { program: Program } | { rejection: Rejection; source?: Excerpt }
);

/** From a path to a program that a guest can run, or to the reason why there is none. */
export async function prepareSubmission(
  submission: Submission,
  assignment: Assignment,
  reportFolder?: string,
): Promise<Prepared> {
  const { id, share } = submission;
  const identity: Identity = { id, language: null, hash: null, notes: [...(share?.notes ?? [])] };
  let contents: Contents | undefined;
  try {
    contents = await read(submission, assignment, reportFolder);
    identity.hash = hashFiles(contents.files);
    if (share?.mayBeRenamed) {
      const restored = withNamesRestored(contents.files, assignment);
      contents.files = restored.files;
      identity.notes.push(...restored.notes);
    }
    const { files, notes: leftAside } = withoutUnusedStarters(contents.files, assignment);
    identity.notes.push(...leftAside);
    const modules = findModules(assignment, (module) =>
      findModule(module, files, assignment, { mayBeClass: !share }),
    );
    if (modules.size === 0) throw nothingToGrade(contents, assignment, share);

    const [first] = modules.values();
    identity.language = first.language.nameFor(first.file);
    identity.notes.push(...[...modules.values()].flatMap(({ notes }) => notes));
    const program = await compileWhatCan(modules, files, (some) => compile(some, files, assignment));
    identity.notes.push(...program.notes);
    return { identity, program };
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    const source =
      error.status === "not-compiled" ? excerptNamedIn(error.message, contents!.files) : undefined;
    return { identity, rejection: error, source };
  }
}

/** The reference, or an alternative: a folder whose modules take the place of the reference's. So does a `changed` file. */
export async function prepareSolution(
  assignment: Assignment,
  alternative?: string,
  changed?: SourceFile,
): Promise<Program> {
  const referenceFolder = referenceFolderOf(assignment, `Name your own work, such as ${KIT.work}.`);
  const folder = alternative === undefined ? "" : `alternatives/${alternative}/`;
  try {
    const files = (await referenceFiles(assignment)).map((file) =>
      file.path === changed?.path ? changed : file,
    );
    const directlyIn = (prefix: string): SourceFile[] =>
      files.filter(({ path }) => path.startsWith(prefix) && !path.slice(prefix.length).includes("/"));
    const own = findModules(assignment, (module) => findModule(module, directlyIn(folder), assignment));
    if (own.size === 0)
      throw new Error(`${folder || "its folder"} holds no module ${listOf(assignment.modules)}.`);
    const all = findModules(
      assignment,
      (module) => own.get(module) ?? findModule(module, directlyIn(""), assignment),
    );
    return await compile(all, files, assignment);
  } catch (error) {
    throw new BrokenAssignment(`The reference in ${referenceFolder} cannot be used: ${messageOf(error)}`);
  }
}

const references = new WeakMap<Assignment, Promise<Contents>>();

/** With its alternatives and misconceptions. */
export async function referenceFiles(assignment: Assignment): Promise<SourceFile[]> {
  if (!references.has(assignment))
    references.set(
      assignment,
      read(
        { id: "reference", path: referenceFolderOf(assignment) },
        { limits: DEFAULT_LIMITS, provided: [] },
      ),
    );
  return (await references.get(assignment)!).files;
}

function findModules(
  { modules }: Assignment,
  find: (module: string) => FoundModule | undefined,
): Map<string, FoundModule> {
  return new Map(
    modules.flatMap((module) => {
      const found = find(module);
      return found ? [[module, found] as const] : [];
    }),
  );
}

function compile(
  modules: Map<string, FoundModule>,
  files: SourceFile[],
  assignment: Assignment,
): Promise<Program> {
  const [{ language, file }] = modules.values();
  const foreign = [...modules.values()].find((each) => each.language !== language);
  if (foreign)
    throw new Rejection("needs-review", `${file.path} and ${foreign.file.path} are in different languages.`);
  const lacking = providedButNotIn(language, assignment).find((name) =>
    files.some(({ path, text }) => language.isSource(path) && mentions(text, name)),
  );
  if (lacking)
    throw graderError(
      `it uses ${lacking}, which the assignment does not provide in the language of ${file.path}.`,
    );
  return language.compile(
    { files, modules: new Map([...modules].map(([name, { file }]) => [name, file])) },
    assignment,
  );
}

/** A comment that begins its line, such as "// Utility methods", does not count. */
function mentions(text: string, name: string): boolean {
  const code = text.replace(/^[ \t]*(\/\/.*|\/\*[^]*?(\*\/|(?![^])))/gm, "");
  return code.includes(name);
}

function providedButNotIn(language: Language, { provided }: Assignment): string[] {
  const namesIn = (languages: readonly Language[]): string[] =>
    provided
      .filter(({ path }) => languages.some((each) => each.isSource(path)))
      .map(({ path }) => stemOf(path));
  return namesIn(LANGUAGES).filter((name) => !namesIn([language]).includes(name));
}

/** Work that we merely cannot open is not missing work, and gets no zero. */
function nothingToGrade({ files, others }: Contents, { modules }: Assignment, share?: Share): Rejection {
  const packed = others.find((path) => /\.(rar|7z|tar|tgz|gz|bz2|xz|zip)$/i.test(path));
  if (packed)
    return new Rejection(
      "needs-review",
      `${packed} ${/\.zip$/i.test(packed) && files.length > 0 ? "lies beside source files, and so was not opened" : "is an archive that Plumbline does not open"}. Unpack it and grade again.`,
    );

  const unread = others.find(
    (path) => modules.some((module) => isNamedFor(module, path)) && !/\.(class|map)$/.test(path),
  );
  if (unread)
    return new Rejection(
      "needs-review",
      `${unread} has the module's name, but is not a kind of file that Plumbline grades.`,
    );

  if (share?.hasTextEntry)
    return new Rejection(
      "needs-review",
      `No module ${listOf(modules)} was found, but the student typed a text entry, which may hold the work or a link to it.`,
    );

  const held = [...files.map(({ path, text }) => (text.trim() === "" ? `${path} (empty)` : path)), ...others];
  const holds = held.length === 0 ? "it is empty" : `it holds ${listOf(held)}`;
  return new Rejection("not-found", `No module ${listOf(modules)} was found: ${holds}.`);
}
