import { count, listOf, splitLines } from "../../common/words";
import type { SubmissionResult } from "../../results/results";
import { padEnd, widthOf } from "../draw-figures";
import { misconceptionsIn, tallyOf } from "../findings";
import { labelOf, tagsOf } from "../label";
import { failedChecks } from "../points";
import { printable } from "../printable";
import { indented, type Style, wrap } from "../style";

const MAX_FAILED_IDS = 10;
const MAX_MISCONCEPTIONS = 3;

/** A row for each submission, and a line on the whole class. */
export function drawClass(submissions: readonly SubmissionResult[], title: string, style: Style): string[] {
  const { bold, green, red, yellow } = style.colours;
  const ids = submissions.map((each) => printable(labelOf(each)));
  const scores = submissions.map(({ score, maxScore }) => `${score ?? "-"}/${maxScore}`);
  // A long id gets its own line, so that it does not narrow the column of remarks.
  const fitsColumn = (id: string): boolean => widthOf([id]) <= (style.columns ?? Infinity) * 0.35;
  const idWidth = widthOf(["Submission", ...ids.filter(fitsColumn)]);
  const scoreWidth = widthOf(["Score", ...scores]);
  const indent = idWidth + scoreWidth + 6;

  const rows = submissions.flatMap((submission, index) => {
    const { score, maxScore } = submission;
    const [sign, paint] = score === null ? ["?", yellow] : score >= maxScore ? ["✓", green] : ["✗", red];
    const remark = [remarkOn(submission), ...tagsOf(submission).map((tag) => `[${tag}]`)].join(" ").trim();
    const [first, ...rest] = wrap(printable(remark), indented(style, indent));
    const name = `${paint(sign)} ${ids[index]}`;
    const [above, start] = fitsColumn(ids[index]) ? [[], name] : [[name], ""];
    const row = `${padEnd(start, idWidth + 2)}  ${paint(scores[index].padStart(scoreWidth))}  ${first}`;
    return [...above, row.trimEnd(), ...rest.map((line) => " ".repeat(indent) + line)];
  });
  const header = `  ${padEnd("Submission", idWidth)}  ${"Score".padStart(scoreWidth)}  What went wrong`;
  return [
    bold(header),
    ...rows,
    "",
    ...wrap(`${title}: ${summaryOf(submissions)}`, style).map(bold),
    ...topMisconceptions(submissions).flatMap((line) => wrap(line, style)),
  ];
}

function remarkOn(submission: SubmissionResult): string {
  if (submission.status !== "graded")
    return `${submission.status}: ${splitLines(submission.message ?? "").join(" ")}`;
  const failed = failedChecks(submission);
  const hasOneCause =
    failed.length === submission.checks.length &&
    failed.every(({ message }) => message === failed[0].message);
  if (hasOneCause) return (failed[0].message ?? "").split("\n")[0];
  const ids = failed.map(({ id }) => id);
  return ids.length > MAX_FAILED_IDS ? listOf(ids, MAX_FAILED_IDS - 2) : ids.join(", ");
}

function summaryOf(submissions: readonly SubmissionResult[]): string {
  const { fullMarks, unscored, averages } = tallyOf(submissions);
  const parts = [
    count(submissions.length, "submission"),
    `${fullMarks} with full marks`,
    averages && `mean ${averages.mean} of ${submissions[0].maxScore}`,
    unscored > 0 && `${unscored} with no score, for a person to look at`,
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}

/** Lists only the misconceptions that more than one student has. */
function topMisconceptions(submissions: readonly SubmissionResult[]): string[] {
  const shared = misconceptionsIn(submissions)
    .filter(({ members }) => members.length > 1)
    .slice(0, MAX_MISCONCEPTIONS)
    .map(({ name, members }) => `${printable(name)} (${members.length})`);
  return shared.length > 0 ? [`Commonest misconceptions: ${shared.join(", ")}.`] : [];
}
