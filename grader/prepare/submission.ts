import { type Assignment, referenceFolderOf } from "../assignment/assignment";
import { KIT } from "../assignment/kit";
import { BrokenAssignment, messageOf } from "../common/faults";
import { hashFiles } from "../common/hash";
import { type SourceFile, stemOf } from "../common/source-file";
import { listOf } from "../common/words";
import type { Contents } from "../intake/read";
import type { Submission } from "../intake/submission";
import { excerptNamedIn } from "../languages/excerpt";
import { findModule, findModules, type FoundModule } from "../languages/find-module";
import type { Language, Program } from "../languages/language";
import { LANGUAGES } from "../languages/registry";
import { graderError, Rejection } from "../results/rejection";
import type { Excerpt } from "../results/results";
import type { Identity } from "../scoring/score";
import { chooseFiles } from "./choose-files";
import { compileWhatCan } from "./compile";
import { neighbourNeededBy } from "./missing-work";
import { readWork, referenceFiles } from "./read";
import { withNamesRestored } from "./restore-names";

export type Prepared = { identity: Identity; files: SourceFile[] } & (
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
    contents = await readWork(submission, assignment, reportFolder);
    identity.hash = hashFiles(contents.files);
    if (share?.mayBeRenamed) {
      const restored = withNamesRestored(contents.files, assignment);
      contents.files = restored.files;
      identity.notes.push(...restored.notes);
    }
    const reference = assignment.referenceFolder === undefined ? undefined : await referenceFiles(assignment);
    const { files, modules, notes, flags } = chooseFiles(contents, assignment, { share, reference });
    const [first] = modules.values();
    identity.language = first.language.nameFor(first.file);
    identity.notes.push(...notes);
    if (flags.length > 0) identity.flags = flags;
    const program = await compileWhatCan(modules, files, (some) => compile(some, files, assignment));
    identity.notes.push(...program.notes);
    return { identity, files, program };
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    const files = contents?.files ?? [];
    if (error.status !== "not-compiled") return { identity, files, rejection: error };
    const leftOut = contents!.isLoneFile && neighbourNeededBy(submission.path, error.message, assignment);
    if (leftOut) return { identity, files, rejection: new Rejection("needs-review", leftOut) };
    return { identity, files, rejection: error, source: excerptNamedIn(error.message, files) };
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

function compile(
  modules: Map<string, FoundModule>,
  files: SourceFile[],
  assignment: Assignment,
): Promise<Program> {
  const [{ language, file }] = modules.values();
  const foreign = [...modules.values()].find((each) => each.language !== language);
  if (foreign)
    throw new Rejection("needs-review", `${file.path} and ${foreign.file.path} are in different languages.`);
  const lacking = providedButNotIn(language, assignment).find(
    (name) =>
      assignment.signatures.some(({ module }) => module === name) ||
      files.some((each) => language.isSource(each.path) && language.refersTo(each, name)),
  );
  if (lacking)
    throw graderError(
      `it needs ${lacking}, which the assignment does not provide in the language of ${file.path}.`,
    );
  return language.compile(
    { files, modules: new Map([...modules].map(([name, { file }]) => [name, file])) },
    assignment,
  );
}

function providedButNotIn(language: Language, { provided }: Assignment): string[] {
  const namesIn = (languages: readonly Language[]): string[] =>
    provided
      .filter(({ path }) => languages.some((each) => each.isSource(path)))
      .map(({ path }) => stemOf(path));
  return namesIn(LANGUAGES).filter((name) => !namesIn([language]).includes(name));
}
