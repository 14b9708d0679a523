import { count, listOf } from "../common/words";
import type { Failure } from "../results/results";
import { drawFigures } from "./draw-figures";
import { printable, printableLines } from "./printable";
import { snippetOf } from "./snippet";
import { PLAIN, type Style, wrap } from "./style";

const MAX_PRINTED_LINES = 8;

/** A failed check's message and evidence, as lines of text. */
export function drawFailure({ message, hint, evidence = {} }: Failure, style: Style): string[] {
  const { figures = [], location, printed } = evidence;
  const snippet = snippetOf(evidence);
  const { bold, dim } = style.colours;
  return [
    ...printableLines(message).flatMap((line) => wrap(line, style)),
    ...(location
      ? [`${dim(`${printable(location.file)}:${location.line} │`)} ${printable(location.text)}`]
      : []),
    ...drawFigures(figures, style),
    ...(printed ? ["It printed:", ...excerpt(printed).map((line) => `${dim("│")} ${line}`)] : []),
    ...(hint ? wrap(`${bold("Hint:")} ${printable(hint)}`, style) : []),
    // The code is never wrapped and has no margin, so that it can be copied.
    ...(snippet
      ? [
          ...wrap(dim(`${printable(snippet.instruction)}:`), style),
          ...printableLines(snippet.code).map((line) => `  ${line}`),
        ]
      : []),
  ];
}

/** One sentence for all the checks that need a method which is not written yet. */
export function describeUnwritten(checks: readonly Pick<Failure, "evidence">[]): string | undefined {
  const names = [...new Set(checks.flatMap(({ evidence }) => evidence?.unwritten ?? []))];
  if (names.length === 0) return undefined;
  return `Your code for ${listOf(names)} is not written yet. Put it in place of the starter's.`;
}

export function failureAsText(failure: Failure): string {
  return drawFailure(failure, PLAIN).join("\n");
}

function excerpt(printed: string): string[] {
  const lines = printableLines(printed.replace(/\r?\n$/, ""));
  const rest = lines.splice(MAX_PRINTED_LINES);
  return rest.length > 0 ? [...lines, `… [${count(rest.length, "more line")} cut]`] : lines;
}
