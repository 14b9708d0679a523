import type { Adjustment, SubmissionResult } from "../results/results";
import { sumPoints, totalOf } from "./score";

export const BY_HAND = "Not run. Your instructor gave the score.";

/** Applies manual adjustments. At most one sets the score. The others add to the score, if there is one. */
export function adjust(result: SubmissionResult, given: readonly Adjustment[]): SubmissionResult {
  if (given.length === 0) return result;
  const setting = given.find(({ score }) => score !== undefined);
  const additions = given.filter(({ score }) => score === undefined);
  const base = setting?.score ?? result.score;
  if (base === null || result.status === "grader-error") return withPending(result, given);

  const adjustments = [...result.adjustments];
  if (setting) adjustments.push({ ...setting, points: sumPoints([base, -(result.score ?? 0)]) });
  adjustments.push(...additions);
  const total = sumPoints([base, totalOf(additions)]);
  if (total < 0) adjustments.push({ points: -total, reason: "A score does not go below 0" });

  const adjusted = { ...result, adjustments, score: Math.max(total, 0) };
  const keepsStatus = result.status === "graded" || (result.score !== null && total <= 0);
  return keepsStatus ? adjusted : { ...adjusted, ...asGraded(result) };
}

/** Records adjustments without applying them, for a submission that has no score yet. */
export function withPending(result: SubmissionResult, given: readonly Adjustment[]): SubmissionResult {
  return { ...result, adjustments: [...result.adjustments, ...given] };
}

/** Marks a submission as graded when it never ran, but was given points by hand. */
function asGraded({ status, score, message, checks }: SubmissionResult): Partial<SubmissionResult> {
  // The reason for a review may quote a path or a classmate's file, so the student must not see it.
  const explanation = status === "late" ? message : `Not run. ${message}`;
  const why = score === null ? BY_HAND : explanation;
  return {
    status: "graded",
    settledFrom: status,
    message: undefined,
    source: undefined,
    checks: checks.map((check) => ({ ...check, message: why })),
  };
}
