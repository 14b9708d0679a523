import { printableLines } from "../reports/printable";

/** A CI runner obeys a line that starts with "::", and wrapping can put any word at the start of one. */
export function printLines(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  stream.write(`${lines.join("\n").replace(/^([^\S\n]*)::/gm, "$1∶:")}\n`);
}

export function printProblem(message: string): void {
  printLines(process.stderr, printableLines(`grade: ${message}`));
}
