import { stringify } from "csv-stringify/sync";
import type { Results, SubmissionResult } from "../results/results";
import { totalOf } from "../scoring/score";
import { showPercent } from "./points";
import { printable } from "./printable";

type Cell = string | number | null | undefined;

const EXTRAS: Record<string, (submission: SubmissionResult) => Cell> = {
  name: ({ name }) => name && printable(name),
  submittedAt: ({ attempts }) => attempts?.find(({ counted }) => counted)?.submittedAt,
  markedLate: ({ markedLate }) => markedLate && "LATE",
  adjustments: ({ adjustments, score }) =>
    adjustments.length > 0 && score !== null ? totalOf(adjustments) : undefined,
};

/** A row for each submission. Without a score, the cells are empty rather than 0. */
export function scoresCsv({ submissions }: Results): string {
  // Optional columns come last and appear only if used, so that the other columns never move.
  const extras = Object.entries(EXTRAS).filter(([, cellOf]) =>
    submissions.some((each) => cellOf(each) !== undefined),
  );
  const header = [
    "id",
    "status",
    "score",
    "maxScore",
    "percent",
    ...(submissions.at(0)?.checks ?? []).map(({ id }) => id),
    "message",
    ...extras.map(([name]) => name),
  ];
  const rows = submissions.map((submission) => [
    ...cellsOf(submission),
    ...extras.map(([, cellOf]) => cellOf(submission)),
  ]);
  // Without the byte-order mark, Excel garbles every accent.
  return stringify([header, ...rows], { bom: true, escape_formulas: true });
}

function cellsOf({ id, status, score, maxScore, checks, message = "" }: SubmissionResult): Cell[] {
  return [
    printable(id),
    status,
    score,
    maxScore,
    score === null ? null : Number(showPercent(score, maxScore)),
    ...checks.map((check) => (score === null ? null : check.score)),
    printable(message),
  ];
}
