import type { CheckResult, SubmissionResult } from "../results/results";

export const CONCEALED = "This check is hidden, so only its verdict is shown.";

/** A submission as its student may see it: of a hidden check, no case and no text that their code made. */
export function concealHidden(submission: SubmissionResult): SubmissionResult {
  return submission.status === "graded"
    ? { ...submission, checks: submission.checks.map(conceal) }
    : submission;
}

function conceal(check: CheckResult): CheckResult {
  const { id, title, status, score, maxScore, hidden } = check;
  return hidden && status === "failed"
    ? { id, title, status, score, maxScore, hidden, message: CONCEALED }
    : check;
}
