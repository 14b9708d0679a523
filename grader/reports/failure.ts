import { count, listOf } from "../common/words";
import type { Evidence, Failure } from "../results/results";
import { drawFigures } from "./draw-figures";
import { printable, printableLines } from "./printable";
import { PLAIN, type Style, wrap } from "./style";

const MOST_PRINTED_LINES = 8;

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
    // Never wrapped, and with no margin sign, so that it can be copied.
    ...(snippet
      ? [
          ...wrap(dim(`${printable(snippet.instruction)}:`), style),
          ...printableLines(snippet.code).map((line) => `  ${line}`),
        ]
      : []),
  ];
}

/** The code that makes the failing call, and how to run it. */
export function snippetOf({ call, paste }: Evidence): { instruction: string; code: string } | undefined {
  if (!call) return undefined;
  const lead = "To make this call yourself, paste";
  if (!paste) return { instruction: `${lead} it at the start of main`, code: call };
  if (paste.place === "end")
    return { instruction: `${lead} it at the end of ${paste.file}, and run that file`, code: call };
  // A method of its own needs no block to keep its variables apart.
  const body = /^\{\n([^]*)\n\}$/.exec(call)?.[1] ?? call.replace(/^/gm, "  ");
  return {
    instruction: `${lead} this main into the class in ${paste.file}, and run it`,
    code: `public static void main(String[] args) throws Exception {\n${body}\n}`,
  };
}

/** One sentence for all the checks that need a method which is not written yet. */
export function describeUnwritten(checks: readonly Pick<Failure, "evidence">[]): string | undefined {
  const names = [...new Set(checks.flatMap(({ evidence }) => evidence?.unwritten ?? []))];
  if (names.length === 0) return undefined;
  return `${listOf(names)} ${names.length > 1 ? "are" : "is"} not written yet. Put your code in place of the starter's.`;
}

export function failureAsText(failure: Failure): string {
  return drawFailure(failure, PLAIN).join("\n");
}

function excerpt(printed: string): string[] {
  const lines = printableLines(printed.replace(/\r?\n$/, ""));
  const rest = lines.splice(MOST_PRINTED_LINES);
  return rest.length > 0 ? [...lines, `… [${count(rest.length, "more line")} cut]`] : lines;
}
