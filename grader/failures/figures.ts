import { count, cut, linesIn } from "../common/words";
import type { Figure } from "../results/results";
import type { CaseSetup } from "../sandbox/protocol";
import { show } from "../types/show";
import type { Signature } from "../types/signature";
import { elementType, isChar, isCharGrid, type ValueType } from "../types/value-type";
import { isDrawn } from "./show-call";

const MOST_LINES = 100;
const LONGEST_LINE = 300;

/** Draws a value, a line for each row, and points at the element that `path` leads to. */
export function figureOf(label: string, value: unknown, type: ValueType, path?: readonly number[]): Figure {
  const hasRows = elementType(elementType(type) ?? type) !== undefined && Array.isArray(value);
  const rows: unknown[] = hasRows ? value : [value];
  const [line = 0, element = 0] = hasRows ? (path ?? []) : [0, ...(path ?? [])];
  const isGrid = isCharGrid(type) && rows.every((row) => Array.isArray(row) && row.every(isChar));
  const lines = rows.map((row) => (isGrid ? (row as string[]).join("") : show(row)));
  if (!path) return { label, lines };

  const row = rows[line];
  const before = Array.isArray(row) ? row.slice(0, element).map((each) => `${show(each)}, `) : undefined;
  return { label, lines, mark: { line, column: isGrid ? element : before ? 1 + before.join("").length : 0 } };
}

/** The arguments that a call's text leaves to be drawn. */
export function argumentFigures({ parameters }: Signature, args: readonly unknown[], suffix = ""): Figure[] {
  return args.flatMap((value, index) => {
    const { name, type } = parameters[index];
    return isDrawn(value, type) ? [figureOf(name + suffix, value, type)] : [];
  });
}

export function setupFigures({ input, files, random }: CaseSetup): Figure[] {
  return [
    ...(input === "" ? [] : [{ label: "typed", lines: linesIn(input) }]),
    ...files.map(([name, text]) => ({ label: `${name}, given`, lines: linesIn(text) })),
    ...(random.length > 0 ? [{ label: "random numbers", lines: random.map(String) }] : []),
  ];
}

/** The accepted answers that differ, and then the student's. */
export function sideBySide<Answer>(
  accepted: Answer[],
  actual: Answer,
  draw: (label: string, answer: Answer) => Figure,
): Figure[] {
  const figures = accepted.map((each, index) => draw(index === 0 ? "expected" : "or", each));
  const isNew = ({ lines }: Figure, index: number): boolean =>
    !figures.slice(0, index).some((earlier) => earlier.lines.join("\n") === lines.join("\n"));
  return [...figures.filter(isNew), draw("actual", actual)];
}

/** A student decides how large some figures are. What is left out is said. */
export function boundFigure({ label, lines, mark }: Figure): Figure {
  const kept = Array.from(lines.slice(0, MOST_LINES), (line) => cut(line, LONGEST_LINE));
  if (lines.length > MOST_LINES) kept.push(`… [${count(lines.length - MOST_LINES, "more line")} cut]`);
  const isInView =
    mark && mark.line >= 0 && mark.line < MOST_LINES && mark.column >= 0 && mark.column < LONGEST_LINE;
  return { label, lines: kept, ...(isInView && { mark: { line: mark.line, column: mark.column } }) };
}
