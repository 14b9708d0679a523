import type { Assignment } from "../assignment/assignment";
import { hashFiles } from "../common/hash";
import type { SourceFile } from "../common/source-file";
import type { Contents } from "../intake/read";
import type { Submission } from "../intake/submission";
import { excerptNamedIn } from "../languages/excerpt";
import type { Program } from "../languages/language";
import { Rejection } from "../results/rejection";
import type { Excerpt } from "../results/results";
import type { Identity } from "../scoring/score";
import { chooseFiles } from "./choose-files";
import { compileWorkingModules } from "./compile";
import { describeMissingSibling } from "./missing-work";
import { readWork, referenceFiles } from "./read";
import { withNamesRestored } from "./restore-names";

/** `used` are the paths of the files that were compiled, or that failed to. */
export type Prepared = { identity: Identity; files: SourceFile[]; used: string[] } & (
  { program: Program } | { rejection: Rejection; source?: Excerpt }
);

/** Reads a submission, chooses its files and compiles them. Returns a program, or the reason why there is none. */
export async function prepareSubmission(
  submission: Submission,
  assignment: Assignment,
  reading = readWork(submission, assignment),
): Promise<Prepared> {
  const { id, share } = submission;
  const identity: Identity = { id, language: null, hash: null, notes: [...(share?.notes ?? [])] };
  let contents: Contents | undefined;
  let used: string[] = [];
  try {
    contents = { ...(await reading) };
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
    used = [...modules.values()].map(({ file }) => file.path);
    identity.notes.push(...notes);
    if (flags.length > 0) identity.flags = flags;
    const program = await compileWorkingModules(modules, files, assignment);
    identity.notes.push(...program.notes);
    // Python finds out only when it runs that a file is missing.
    const siblings = contents.isLoneFile
      ? program.notes.flatMap((note) => describeMissingSibling(submission.path, note, assignment) ?? [])
      : [];
    if (siblings.length > 0 && program.language === "python")
      throw new Rejection("needs-review", siblings[0]);
    return { identity, files, used: [...used, ...program.sources.map(({ path }) => path)], program };
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    const files = contents?.files ?? [];
    if (error.status !== "not-compiled") return { identity, files, used, rejection: error };
    const sibling =
      contents!.isLoneFile && describeMissingSibling(submission.path, error.message, assignment);
    if (sibling) return { identity, files, used, rejection: new Rejection("needs-review", sibling) };
    const source = excerptNamedIn(error.message, files);
    return { identity, files, used: source ? [...used, source.file] : used, rejection: error, source };
  }
}
