// The worker of `grade`.

import { type GradeOptions, gradeSubmission } from "../grading/grade-submission";
import type { Submission } from "../intake/submission";
import type { SubmissionResult } from "../results/results";
import { serve } from "./serve";

export interface GradeTasks {
  grade(submission: Submission, options: GradeOptions): Promise<SubmissionResult>;
}

serve((engine): GradeTasks => ({
  grade: (submission, options) => gradeSubmission(engine, submission, options),
}));
