import { count, showTime } from "../../common/words";
import type { CheckResult, Excerpt, SubmissionResult } from "../../results/results";
import { sumPoints } from "../../scoring/score";
import { CONCEALED } from "../conceal";
import { widthOf } from "../draw-figures";
import { describeUnwritten, drawFailure } from "../failure";
import { effectOf, labelOf } from "../label";
import { showPercent } from "../points";
import { printable, printableLines } from "../printable";
import { indented, type Style, wrap } from "../style";

const INDENT = "    ";

/** One submission in full: every check, and what went wrong in each that failed. */
export function drawSubmission(submission: SubmissionResult, title: string, style: Style): string[] {
  const { bold, red } = style.colours;
  const { status, message = "", notes, score, maxScore, attempts = [], adjustments } = submission;
  const inner = indented(style, INDENT.length);
  const paragraph = (text: string): string[] =>
    printableLines(text)
      .flatMap((line) => wrap(line, inner))
      .map((line) => INDENT + line);
  const list = (heading: string, items: string[]): string[] =>
    items.length > 0 ? [heading, ...items.flatMap(paragraph)] : [];

  const sections = [
    [bold(`${title}: ${printable(labelOf(submission))}`)],
    status === "graded"
      ? drawChecks(submission.checks, style)
      : [`${red("✗")} ${status}`, ...paragraph(message), ...drawSource(submission.source, style)],
    wrap(printable(describeUnwritten(submission.checks) ?? ""), style).filter(Boolean),
    list("Notes", notes),
    list(
      "Attempts",
      attempts.map(
        (each) => `${showTime(each.submittedAt)}  ${each.score ?? "-"}/${maxScore}  ${each.reason}`,
      ),
    ),
    list(
      "Adjustments",
      adjustments.map((adjustment) => `${effectOf(adjustment)}  ${adjustment.reason}`),
    ),
    [
      bold(
        score === null
          ? "No score: a person needs to look at this."
          : `Score: ${score} of ${maxScore} (${showPercent(score, maxScore)}%)`,
      ),
      ...remarkOnHidden(submission.checks).flatMap((line) => wrap(line, style)),
    ],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index > 0 && lines[0] !== "" ? ["", ...lines] : lines));
}

function drawSource(source: Excerpt | undefined, { colours: { bold, dim } }: Style): string[] {
  if (!source) return [];
  const { firstLine, lines, failingLine } = source;
  const width = String(firstLine + lines.length).length;
  return lines.map((text, index) => {
    const number = String(firstLine + index).padStart(width);
    const margin = firstLine + index === failingLine ? bold(`> ${number} │`) : dim(`  ${number} │`);
    return `${INDENT}${margin} ${printable(text)}`.trimEnd();
  });
}

function remarkOnHidden(checks: readonly CheckResult[]): string[] {
  const points = sumPoints(checks.filter(({ hidden }) => hidden).map(({ maxScore }) => maxScore));
  if (points === 0) return [];
  return [
    `Hidden checks are worth ${count(points, "point")}. A self-check is not the final score: the instructor's run is.`,
  ];
}

function drawChecks(checks: readonly CheckResult[], style: Style): string[] {
  const { dim, green, red } = style.colours;
  const firstWith = new Map<string, string>();
  const lines = checks.flatMap(({ id, title, status, score, maxScore, message = "", hint, evidence }) => {
    const lead = `${status === "passed" ? green("✓") : red("✗")} ${score}/${maxScore}  `;
    const hang = widthOf([lead]);
    const heading = wrap(`${title} ${dim(`(${id})`)}`, indented(style, hang)).map(
      (line, index) => (index === 0 ? lead : " ".repeat(hang)) + line,
    );
    if (status === "passed" || evidence?.unwritten) return heading;
    // Each cause is explained once, however many checks it fails.
    const cause = JSON.stringify([message, evidence?.figures, evidence?.location]);
    const earlier = firstWith.get(cause);
    firstWith.set(cause, earlier ?? id);
    if (earlier && message !== CONCEALED)
      return [...heading, INDENT + dim(`For the same reason as ${earlier}.`)];
    return [
      ...heading,
      ...drawFailure({ message, hint, evidence }, indented(style, INDENT.length)).map(
        (line) => INDENT + line,
      ),
      "",
    ];
  });
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}
