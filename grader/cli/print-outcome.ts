import { printable } from "../reports/printable";
import { styleFor, wrap } from "../reports/style";
import { printLines } from "./print";

/** What a command has written, and then what its user should know. */
export function printOutcome(sentences: readonly string[], notes: readonly string[]): void {
  const style = styleFor(process.stdout);
  const all = [...sentences, ...notes.map((note) => `Note: ${note}`)];
  printLines(
    process.stdout,
    all.flatMap((sentence) => wrap(printable(sentence), style)),
  );
}
