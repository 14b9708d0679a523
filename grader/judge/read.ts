import type { Assignment } from "../assignment/assignment";
import { hashFiles } from "../common/hash";
import { type Contents, readSubmission } from "../intake/read";
import type { Submission } from "../intake/submission";
import { LANGUAGES } from "../languages/registry";

/** A submission's files in any language that we grade. */
export function read(
  submission: Submission,
  { limits, provided }: Pick<Assignment, "limits" | "provided">,
  reportFolder?: string,
): Promise<Contents> {
  return readSubmission(submission, {
    limits,
    reportFolder,
    isSource: (path) => LANGUAGES.some((language) => language.isSource(path)),
    isData: (path) => LANGUAGES.some((language) => language.isData(path)),
    isProvided: (path) => provided.some((each) => `/${path}`.endsWith(`/${each.path}`)),
  });
}

/** As its result would have it, without grading it. */
export function hashOfSubmission(
  submission: Submission,
  assignment: Assignment,
  reportFolder: string,
): Promise<string | null> {
  return read(submission, assignment, reportFolder).then(
    ({ files }) => hashFiles(files),
    () => null,
  );
}
