import { type Assignment, referenceFolderOf } from "../assignment/assignment";
import { DEFAULT_LIMITS } from "../assignment/limits";
import { hashFiles } from "../common/hash";
import type { SourceFile } from "../common/source-file";
import { type Contents, readSubmission } from "../intake/read";
import type { Submission } from "../intake/submission";
import { LANGUAGES } from "../languages/registry";
import { holdsOwnWork } from "./choose-files";

const IN_ANY_LANGUAGE = {
  isSource: (path: string) => LANGUAGES.some((language) => language.isSource(path)),
  isData: (path: string) => LANGUAGES.some((language) => language.isData(path)),
};

/** A submission's files in any language that we grade. */
export function readWork(
  submission: Submission,
  assignment: Assignment,
  reportFolder?: string,
): Promise<Contents> {
  return readSubmission(submission, {
    ...IN_ANY_LANGUAGE,
    limits: assignment.limits,
    reportFolder,
    holdsWork: (files) => holdsOwnWork(files, assignment),
  });
}

/** As its result would have it, without grading it. */
export function hashOfSubmission(
  submission: Submission,
  assignment: Assignment,
  reportFolder: string,
): Promise<string | null> {
  return readWork(submission, assignment, reportFolder).then(
    ({ files }) => hashFiles(files),
    () => null,
  );
}

const references = new WeakMap<Assignment, Promise<Contents>>();

/** With its alternatives and misconceptions. */
export async function referenceFiles(assignment: Assignment): Promise<SourceFile[]> {
  if (!references.has(assignment)) {
    const reference = { id: "reference", path: referenceFolderOf(assignment) };
    const options = {
      ...IN_ANY_LANGUAGE,
      limits: DEFAULT_LIMITS,
      holdsWork: (files: SourceFile[]) => files.length > 0,
    };
    references.set(assignment, readSubmission(reference, options));
  }
  return (await references.get(assignment)!).files;
}
