import { count } from "../common/words";
import type { Failure } from "../results/results";
import { drawFigures } from "./draw-figures";
import { printable, printableLines } from "./printable";
import { PLAIN, type Style, wrap } from "./style";

const MOST_PRINTED_LINES = 8;

/** A failed check's message and evidence, as lines of text. */
export function drawFailure({ message, evidence = {} }: Failure, style: Style): string[] {
  const { figures = [], location, printed } = evidence;
  const { dim } = style.colours;
  return [
    ...printableLines(message).flatMap((line) => wrap(line, style)),
    ...(location
      ? [`${dim(`${printable(location.file)}:${location.line} │`)} ${printable(location.text)}`]
      : []),
    ...drawFigures(figures, style),
    ...(printed ? ["It printed:", ...excerpt(printed).map((line) => `${dim("│")} ${line}`)] : []),
  ];
}

export function failureAsText(failure: Failure): string {
  return drawFailure(failure, PLAIN).join("\n");
}

function excerpt(printed: string): string[] {
  const lines = printableLines(printed.replace(/\r?\n$/, ""));
  const rest = lines.splice(MOST_PRINTED_LINES);
  return rest.length > 0 ? [...lines, `… [${count(rest.length, "more line")} cut]`] : lines;
}
