import { stringify } from "csv-stringify/sync";
import type { Results } from "../results/results";
import { showPercent } from "./points";
import { printable } from "./printable";

/** A row for each submission. Where there is no score the cells are empty, never 0. */
export function scoresCsv({ submissions }: Results): string {
  const header = [
    "id",
    "status",
    "score",
    "maxScore",
    "percent",
    ...submissions[0].checks.map(({ id }) => id),
    "message",
  ];
  const rows = submissions.map(({ id, status, score, maxScore, checks, message = "" }) => [
    printable(id),
    status,
    score,
    maxScore,
    score === null ? null : Number(showPercent(score, maxScore)),
    ...checks.map((check) => (score === null ? null : check.score)),
    printable(message),
  ]);
  // Without the byte-order mark, Excel garbles every accent.
  return stringify([header, ...rows], { bom: true, escape_formulas: true });
}
