import { WrongCall } from "../common/faults";
import { printable } from "../reports/printable";
import type { Results, SubmissionResult } from "../results/results";

/** A class in which nobody has the module was surely graded against the wrong assignment, and its zeros are not grades. */
export function assertSomebodyHasModule({ assignment, shard, submissions }: Results): void {
  const lacking = submissions.filter((each) => statusOf(each) === "not-found" || otherWorkIn(each));
  const others = submissions.filter((each) => !lacking.includes(each));
  if (shard || others.some(({ language }) => language !== null)) return;
  // One who has the file but not its methods may only have misspelt them, and counts half.
  const weight = lacking.reduce((sum, each) => sum + (otherWorkIn(each) ? 0.5 : 1), 0);
  if (weight < 2) return;
  // Work that needs review may well hold the module.
  if (others.filter((each) => statusOf(each) === "needs-review").length > lacking.length) return;

  const example = lacking.find((each) => whatItHolds(each) !== undefined);
  throw new WrongCall(
    `None of the ${submissions.length} submissions has what the assignment ${assignment} asks for, so no report was written. ` +
      "They are probably for another assignment: name it with --assignment. Otherwise, check the paths." +
      (example ? `\nFor example, ${printable(example.id)}: ${whatItHolds(example)}` : ""),
  );
}

function statusOf({ status, settledFrom }: SubmissionResult): SubmissionResult["status"] {
  return settledFrom ?? status;
}

function otherWorkIn({ flags }: SubmissionResult): string | undefined {
  return flags?.find(({ kind }) => kind === "other-work")?.text;
}

function whatItHolds(submission: SubmissionResult): string | undefined {
  return otherWorkIn(submission) ?? submission.message;
}
