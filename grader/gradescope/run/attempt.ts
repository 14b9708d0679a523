import { readPolicy } from "../../assignment/read-policy";
import { BrokenAssignment, messageOf } from "../../common/faults";
import { concealHidden } from "../../reports/conceal";
import { Installed } from "./installed";
import { type Layout, lockUp } from "./layout";
import { readMetadata } from "./metadata";
import { type AttemptResult, outcomeOf, unscored } from "./outcome";
import { writeResults } from "./results-file";

/** Handles one run of run_autograder. `fault` is a message for the instructor. */
export async function answerAttempt(
  layout: Layout,
  signal: AbortSignal,
): Promise<AttemptResult & { fault?: string }> {
  const metadata = readMetadata(layout.metadata);
  // Written first, so that the earlier score is kept even if this process is killed.
  const fallback = unscored("The autograder failed, through no fault of yours.", metadata);
  writeResults(layout.results, fallback, metadata);

  try {
    lockUp(layout);
    const installed = await Installed.open(layout);
    const policy = readPolicy(installed.assignment, installed.settings);
    const outcome = await outcomeOf(metadata, policy, async () =>
      concealHidden(await installed.grade(layout.submission, signal)),
    );
    writeResults(layout.results, outcome, metadata);
    return outcome;
  } catch (error) {
    // A broken assignment's own message may quote a hidden case.
    const fault =
      error instanceof BrokenAssignment
        ? "The assignment is broken. `run_autograder --rehearse` says how."
        : messageOf(error);
    return { ...fallback, fault };
  }
}
