import { count } from "../common/words";
import type { HiddenChecks, SubmissionResult } from "../results/results";
import { percentOf } from "../scoring/score";

/** Rounded down, so that only full marks show as 100. */
export function showPercent(score: number, maxScore: number): string {
  return String(Math.floor(percentOf(score * 10, maxScore)) / 10);
}

/** Empty for a submission that was not graded, which has one reason instead of a list of failures. */
export function failedChecks({ status, checks }: SubmissionResult): SubmissionResult["checks"] {
  return status === "graded" ? checks.filter((check) => check.status === "failed") : [];
}

/** The disclaimer shown with every score from a kit. */
export function notFinal({ points }: HiddenChecks): string {
  const more =
    points > 0 ? `, and hidden checks worth ${count(points, "more point")}.` : ". No points are hidden.";
  return `This is not the final score. Your instructor's run may have other cases${more}`;
}
