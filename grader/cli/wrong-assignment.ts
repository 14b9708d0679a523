import { WrongCall } from "../common/faults";
import { printable } from "../reports/printable";
import type { Results } from "../results/results";

/** A class in which nobody has the module was surely graded against the wrong assignment, and its zeros are not grades. */
export function assertSomebodyHasModule({ assignment, shard, submissions }: Results): void {
  if (shard || submissions.some(({ language }) => language !== null)) return;
  const withStatus = (due: string): Results["submissions"] =>
    submissions.filter(({ status, settledFrom = status }) => settledFrom === due);
  const lacking = withStatus("not-found");
  // Work that needs review may well hold the module.
  if (lacking.length < 2 || lacking.length < withStatus("needs-review").length) return;

  const example = lacking.find(({ message }) => message !== undefined);
  throw new WrongCall(
    `None of the ${submissions.length} submissions has what the assignment ${assignment} asks for, so no report was written. ` +
      "They are probably for another assignment: name it with --assignment. Otherwise, check the paths." +
      (example ? `\nFor example, ${printable(example.id)}: ${example.message}` : ""),
  );
}
