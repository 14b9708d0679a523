// The program that an autograder's run_autograder starts. Its output goes to Gradescope's log for instructors.

import { messageOf } from "../common/faults";
import { answerAttempt } from "../gradescope/run/attempt";
import { type Layout, layoutAt } from "../gradescope/run/layout";
import { rehearse } from "../gradescope/run/rehearse";
import { printableLines } from "../reports/printable";
import { EXIT } from "./exit-codes";
import { watchForInterruption } from "./interruption";
import { printLines, printProblem } from "./print";

const [root, mode] = process.argv.slice(2);
const signal = watchForInterruption();

const run = mode === "--rehearse" ? runRehearsal : runAttempt;
run(layoutAt(root)).catch((error: unknown) => {
  printProblem(messageOf(error));
  process.exitCode = EXIT.nothingGraded;
});

async function runRehearsal(layout: Layout): Promise<void> {
  await rehearse(layout, signal);
  printLines(process.stdout, ["The reference passes every check. The autograder is ready."]);
}

async function runAttempt(layout: Layout): Promise<void> {
  const { score, paragraphs, fault } = await answerAttempt(layout, signal);
  printLines(process.stdout, paragraphs.flatMap(printableLines));
  if (fault) printProblem(fault);
  if (score === undefined) process.exitCode = EXIT.needsPerson;
}
