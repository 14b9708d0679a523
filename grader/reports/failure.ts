import { count } from "../common/words";
import type { Failure } from "../results/results";
import { drawFigures } from "./draw-figures";
import { printable, printableLines } from "./printable";
import { PLAIN, type Style, wrap } from "./style";

export const PASTE = "To make this call yourself, paste it at the start of main";

const MOST_PRINTED_LINES = 8;

/** A failed check's message and evidence, as lines of text. */
export function drawFailure({ message, hint, evidence = {} }: Failure, style: Style): string[] {
  const { call, figures = [], location, printed } = evidence;
  const { bold, dim } = style.colours;
  return [
    ...printableLines(message).flatMap((line) => wrap(line, style)),
    ...(location
      ? [`${dim(`${printable(location.file)}:${location.line} │`)} ${printable(location.text)}`]
      : []),
    ...drawFigures(figures, style),
    ...(printed ? ["It printed:", ...excerpt(printed).map((line) => `${dim("│")} ${line}`)] : []),
    ...(hint ? wrap(`${bold("Hint:")} ${printable(hint)}`, style) : []),
    // Never wrapped, and with no margin sign, so that it can be copied.
    ...(call ? [dim(`${PASTE}:`), ...printableLines(call).map((line) => `  ${line}`)] : []),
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
