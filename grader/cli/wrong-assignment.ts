import { UsageError } from "../common/faults";
import { printable } from "../reports/printable";
import type { Results, SubmissionResult } from "../results/results";

/** If nobody in a class has the module, the wrong assignment was probably chosen, so the zeros must not be reported. */
export function assertSomebodyHasModule({ assignment, shard, submissions }: Results): void {
  const missing = submissions.filter((each) => statusOf(each) === "not-found" || otherWorkFlag(each));
  const others = submissions.filter((each) => !missing.includes(each));
  if (shard || others.some(({ language }) => language !== null)) return;
  // A student who has the file but none of its methods may just have misspelt them, and so counts half.
  const weight = missing.reduce((sum, each) => sum + (otherWorkFlag(each) ? 0.5 : 1), 0);
  if (weight < 2) return;
  // Work that needs review may contain the module.
  if (others.filter((each) => statusOf(each) === "needs-review").length > missing.length) return;

  const example = missing.find((each) => describeContents(each) !== undefined);
  throw new UsageError(
    `None of the ${submissions.length} submissions has what the assignment ${assignment} asks for, so no report was written. ` +
      "They are probably for another assignment: name it with --assignment. Otherwise, check the paths." +
      (example ? `\nFor example, ${printable(example.id)}: ${describeContents(example)}` : ""),
  );
}

function statusOf({ status, settledFrom }: SubmissionResult): SubmissionResult["status"] {
  return settledFrom ?? status;
}

function otherWorkFlag({ flags }: SubmissionResult): string | undefined {
  return flags?.find(({ kind }) => kind === "other-work")?.text;
}

function describeContents(submission: SubmissionResult): string | undefined {
  return otherWorkFlag(submission) ?? submission.message;
}
