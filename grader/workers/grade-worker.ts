// The worker of `grade`.

// It must come first.
import { tracer } from "../reuse/tracer";
import { readFileSync } from "node:fs";
import { once } from "../common/once";
import { type GradeOptions, gradeSubmission } from "../grading/grade-submission";
import type { Contents } from "../intake/read";
import type { Submission } from "../intake/submission";
import { readWork, referenceFiles } from "../prepare/read";
import { keyOfSubmission } from "../reuse/submission-key";
import type { Stored } from "../reuse/store";
import { serve } from "./serve";

export interface GradeTasks {
  /** Undefined if its files cannot be read. */
  keyOf(submission: Submission, options: GradeOptions): Promise<string | undefined>;
  grade(submission: Submission, options: GradeOptions): Promise<Stored>;
}

serve((engine): GradeTasks => {
  const { assignment } = engine.settings;
  const courseFiles = once(async () => [
    ...(await referenceFiles(assignment)),
    ...[...assignment.specFiles, ...assignment.testFiles].map((path) => ({
      path,
      text: readFileSync(path, "utf8"),
    })),
  ]);
  const read = (submission: Submission, { reportFolder }: GradeOptions): Promise<Contents> => {
    tracer.ignore(submission.path);
    return readWork(submission, assignment, reportFolder);
  };
  const keyFrom = (
    reading: Promise<Contents>,
    submission: Submission,
    options: GradeOptions,
  ): Promise<string | undefined> =>
    reading.then(
      async (contents) => keyOfSubmission(contents, submission, assignment, await courseFiles(), options),
      () => undefined,
    );
  return {
    keyOf: (submission, options) => keyFrom(read(submission, options), submission, options),
    async grade(submission, options) {
      // The key is of the very files that are graded, even if one is saved just now.
      const reading = read(submission, options);
      const result = await gradeSubmission(engine, submission, options, reading);
      return { key: await keyFrom(reading, submission, options), result, reads: tracer.take() };
    },
  };
});
