import type { Adjustment, SubmissionResult } from "../results/results";
import { sumPoints, totalOf } from "./score";

export const BY_HAND = "Not run. Your instructor gave the score.";

/** Adds a person's marks. Points that they give to work which never ran are its score, if they come to `least`. */
export function adjust(result: SubmissionResult, marks: readonly Adjustment[], least = 0): SubmissionResult {
  if (marks.length === 0) return result;
  const { status, score, message } = result;
  const given = totalOf(marks);
  const adjustments = [...result.adjustments, ...marks];
  // A mark for style must not turn a missing score into a zero, nor a bonus hide a fault of ours.
  if (status === "grader-error" || (status === "needs-review" && given < least))
    return { ...result, adjustments };

  const total = sumPoints([score ?? 0, given]);
  if (total < 0) adjustments.push({ points: -total, reason: "A score does not go below 0" });
  const adjusted = { ...result, adjustments, score: Math.max(total, 0) };
  if (status === "graded" || (score !== null && total <= 0)) return adjusted;

  // Why a person had to look may quote a path or a classmate's file, and is not for the student.
  const why = score === null ? BY_HAND : status === "late" ? message : `Not run. ${message}`;
  const checks = result.checks.map((check) => ({ ...check, message: why }));
  return {
    ...adjusted,
    status: "graded",
    settledFrom: status,
    message: undefined,
    source: undefined,
    checks,
  };
}
