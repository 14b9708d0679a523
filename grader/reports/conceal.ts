import { inCheck } from "../results/rejection";
import type { CheckResult, SubmissionResult } from "../results/results";

export const CONCEALED = "This check is hidden, so only its verdict is shown.";

/**
 * A submission as its student may see it: hidden checks show neither their cases nor any output of the student's
 * code.
 */
export function concealHidden(submission: SubmissionResult): SubmissionResult {
  const { status, checks, message = "" } = submission;
  if (status === "graded") return { ...submission, checks: checks.map(conceal) };
  // A spec that crashes on a student's answer may quote it in the error.
  const failedCheck = checks.find(({ id, hidden }) => hidden && message.includes(inCheck(id)));
  if (!failedCheck) return submission;
  const place = inCheck(failedCheck.id);
  return {
    ...submission,
    message: `${message.split(place)[0]}${place}which is hidden. results.json has the cause.`,
  };
}

function conceal(check: CheckResult): CheckResult {
  const { id, title, status, score, maxScore, hidden } = check;
  return hidden && status === "failed"
    ? { id, title, status, score, maxScore, hidden, message: CONCEALED }
    : check;
}
