// The job summary, in Markdown. Students' text appears only in code blocks, where it cannot be read as markup.

import { count } from "../../common/words";
import type { Results, SubmissionResult } from "../../results/results";
import { notFinal, showPercent } from "../points";
import { printable } from "../printable";
import { PLAIN } from "../style";
import { drawClass } from "../terminal/class";
import { drawSubmission } from "../terminal/submission";

/** GitHub drops a summary of more than 1 MiB, and the step may have written some already. */
const MAX_BYTES = 900_000;

const ADVICE =
  "This score is advice, since a pull request can change the checks. The instructor's run is the grade.";

export function jobSummary(results: Results, submissions: readonly SubmissionResult[]): string {
  const title = results.assignmentTitle ?? results.assignment;
  const [only] = submissions;
  const isOne = submissions.length === 1;
  const details = submissions
    .filter(({ score, maxScore }) => isOne || score !== maxScore)
    .map((each) => drawSubmission(each, title, PLAIN));
  const outcome = isOne ? scoreOf(only) : count(submissions.length, "submission");
  const parts = [
    `## ${plain(title)}: ${outcome}`,
    ...(results.leftOutOfKit ? [notFinal(results.leftOutOfKit)] : []),
    ADVICE,
    ...codeBlocks(isOne ? details : [drawClass(submissions, title, PLAIN), ...details]),
  ];
  return `${parts.join("\n\n")}\n`;
}

function scoreOf({ score, maxScore }: SubmissionResult): string {
  return score === null ? "no score" : `${score} of ${maxScore} (${showPercent(score, maxScore)}%)`;
}

function codeBlocks(texts: readonly string[][]): string[] {
  const blocks: string[] = [];
  let room = MAX_BYTES;
  for (const lines of texts) {
    // The fence must be longer than any run of backticks inside it.
    const runs = lines.join("\n").match(/`+/g) ?? [];
    const fence = "`".repeat(runs.reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
    room -= 2 * fence.length + 8;
    const fitting: string[] = [];
    for (const line of lines) {
      room -= Buffer.byteLength(line) + 1;
      if (room > 0) fitting.push(line);
    }
    if (fitting.length > 0) blocks.push([`${fence}text`, ...fitting, fence].join("\n"));
    if (room <= 0) return [...blocks, "The rest is too long for a summary. The report folder has it."];
  }
  return blocks;
}

function plain(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>&#~$]/g, "\\$&");
}
