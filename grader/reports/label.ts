import type { Flag, SubmissionResult } from "../results/results";
import { totalOf } from "../scoring/score";

export const FLAG_LABELS: Record<Flag["kind"], string> = {
  "other-file": "another file graded",
  "passed-over": "work in another file",
  refused: "refused by the sandbox",
};

/** Two students may have one name, so the id stays beside it. */
export function labelOf({ id, name }: Pick<SubmissionResult, "id" | "name">): string {
  return name === undefined || name === id ? id : `${name} (${id})`;
}

/** What is special about how its score came about, each in a word or two. */
export function tagsOf({
  markedLate,
  attempts = [],
  adjustments,
  score,
  flags = [],
}: SubmissionResult): string[] {
  const total = totalOf(adjustments);
  return [
    ...new Set(flags.map(({ kind }) => FLAG_LABELS[kind])),
    markedLate && "LATE",
    attempts.length > 1 && `${attempts.length} attempts`,
    adjustments.length > 0 && score !== null && `adjusted ${signed(total)}`,
  ].filter((tag) => typeof tag === "string");
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}
