import { printable, printableLines } from "../reports/printable";
import { styleFor, wrap } from "../reports/style";

/** Escapes "::" at the start of a line, which GitHub Actions would run as a command. Wrapping can put any word there. */
export function printLines(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  if (lines.length > 0) stream.write(`${lines.join("\n").replace(/^([^\S\n]*)::/gm, "$1∶:")}\n`);
}

export function printProblem(message: string): void {
  printLines(process.stderr, printableLines(`grade: ${message}`));
}

/** Prints what a command has written, followed by its notes. */
export function printSummary(sentences: readonly string[], notes: readonly string[]): void {
  const style = styleFor(process.stdout);
  const paragraphs = [...sentences, ...notes.map((note) => `Note: ${note}`)];
  const lines = paragraphs.flatMap((paragraph) => wrap(printable(paragraph), style));
  printLines(process.stdout, lines);
}
