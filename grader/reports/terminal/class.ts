import { count, splitLines } from "../../common/words";
import type { SubmissionResult } from "../../results/results";
import { sumPoints } from "../../scoring/score";
import { padEnd, widthOf } from "../draw-figures";
import { failedChecks } from "../points";
import { printable } from "../printable";
import { indented, type Style, wrap } from "../style";

/** A row for each submission, and a line on the whole class. */
export function drawClass(submissions: readonly SubmissionResult[], title: string, style: Style): string[] {
  const { bold, green, red, yellow } = style.colours;
  const ids = submissions.map(({ id }) => printable(id));
  const scores = submissions.map(({ score, maxScore }) => `${score ?? "-"}/${maxScore}`);
  // A long id gets a line to itself, so that it does not squeeze every remark.
  const fitsColumn = (id: string): boolean => widthOf([id]) <= (style.columns ?? Infinity) * 0.35;
  const idWidth = widthOf(["Submission", ...ids.filter(fitsColumn)]);
  const scoreWidth = widthOf(["Score", ...scores]);
  const indent = idWidth + scoreWidth + 6;

  const rows = submissions.flatMap((submission, index) => {
    const { score, maxScore } = submission;
    const [sign, paint] = score === null ? ["?", yellow] : score >= maxScore ? ["✓", green] : ["✗", red];
    const [first, ...rest] = wrap(printable(remarkOn(submission)), indented(style, indent));
    const name = `${paint(sign)} ${ids[index]}`;
    const [above, start] = fitsColumn(ids[index]) ? [[], name] : [[name], ""];
    const row = `${padEnd(start, idWidth + 2)}  ${paint(scores[index].padStart(scoreWidth))}  ${first}`;
    return [...above, row.trimEnd(), ...rest.map((line) => " ".repeat(indent) + line)];
  });
  const header = `  ${padEnd("Submission", idWidth)}  ${"Score".padStart(scoreWidth)}  What went wrong`;
  return [bold(header), ...rows, "", ...wrap(`${title}: ${summaryOf(submissions)}`, style).map(bold)];
}

function remarkOn(submission: SubmissionResult): string {
  if (submission.status !== "graded")
    return `${submission.status}: ${splitLines(submission.message ?? "").join(" ")}`;
  const failed = failedChecks(submission);
  const hasOneCause =
    failed.length === submission.checks.length &&
    failed.every(({ message }) => message === failed[0].message);
  return hasOneCause ? (failed[0].message ?? "").split("\n")[0] : failed.map(({ id }) => id).join(", ");
}

function summaryOf(submissions: readonly SubmissionResult[]): string {
  const scores = submissions.flatMap(({ score }) => score ?? []);
  const [{ maxScore }] = submissions;
  const unscored = submissions.length - scores.length;
  const parts = [
    count(submissions.length, "submission"),
    `${scores.filter((score) => score >= maxScore).length} with full marks`,
    scores.length > 0 && `mean ${Number((sumPoints(scores) / scores.length).toFixed(2))} of ${maxScore}`,
    unscored > 0 && `${unscored} with no score, for a person to look at`,
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}
