import type { SubmissionResult } from "../results/results";
import { percentOf } from "../scoring/score";

/** Rounded down, so that nothing short of full marks reads as 100. */
export function showPercent(score: number, maxScore: number): string {
  return String(Math.floor(percentOf(score * 10, maxScore)) / 10);
}

/** A submission that was not graded has one reason, not a list of failures. */
export function failedChecks({ status, checks }: SubmissionResult): SubmissionResult["checks"] {
  return status === "graded" ? checks.filter((check) => check.status === "failed") : [];
}
