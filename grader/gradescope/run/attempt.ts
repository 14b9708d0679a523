import { readPolicy } from "../../assignment/read-policy";
import { concealHidden } from "../../reports/conceal";
import { Installed } from "./installed";
import { type Layout, lockUp } from "./layout";
import { readMetadata } from "./metadata";
import { type Outcome, outcomeOf, unscored } from "./outcome";
import { writeResults } from "./results-file";

const OUR_FAULT = "The autograder failed, through no fault of yours.";

/** One run of run_autograder. If it throws or is killed, the results say so and the earlier score stands. */
export async function answerAttempt(layout: Layout, signal: AbortSignal): Promise<Outcome> {
  const metadata = readMetadata(layout.metadata);
  writeResults(layout.results, unscored(OUR_FAULT, metadata), metadata);
  lockUp(layout);

  const installed = new Installed(layout);
  const policy = readPolicy(installed.assignment, installed.settings);
  const outcome = await outcomeOf(metadata, policy, async () =>
    concealHidden(await installed.grade(layout.submission, signal)),
  );
  writeResults(layout.results, outcome, metadata);
  return outcome;
}
