import { count, cut, linesIn } from "../common/words";
import type { Figure } from "../results/results";
import type { CaseSetup } from "../sandbox/protocol";
import { show, type Wording } from "../types/show";
import type { Signature } from "../types/signature";
import { elementType, isCharGrid, type ValueType } from "../types/value-type";
import { isChar, type Step } from "../types/values";
import { isDrawn } from "./call";

const MAX_LINES = 100;
const MAX_LINE_LENGTH = 300;

/** Draws a value, a line for each row, and points at the element that `steps` lead to. */
export function figureOf(
  label: string,
  value: unknown,
  type: ValueType,
  wording: Wording,
  steps?: readonly Step[],
): Figure {
  const inner = elementType(type);
  const showAs = wording.show ?? show;
  const hasRows = inner !== undefined && elementType(inner) !== undefined && Array.isArray(value);
  const rows: unknown[] = hasRows ? value : [value];
  const isGrid = isCharGrid(type) && rows.every((row) => Array.isArray(row) && row.every(isChar));
  const lines = rows.map((row) =>
    isGrid ? (row as string[]).join("") : showAs(row, hasRows ? inner : type),
  );
  if (!steps) return { label, lines };

  // Only elements are pointed at, and not the fields inside them.
  const firstField = steps.findIndex((step) => typeof step === "string");
  const path = steps.slice(0, firstField < 0 ? undefined : firstField) as number[];
  const [line = 0, element = 0] = hasRows ? path : [0, ...path];
  return {
    label,
    lines,
    mark: {
      line,
      column: isGrid
        ? element
        : columnOf(element, rows[line], (each) => showAs(each, elementType(hasRows ? inner : type))),
    },
  };
}

/** Where an element starts in the text of its row, such as `[1, 2, 3]`. */
function columnOf(element: number, row: unknown, show: (element: unknown) => string): number {
  if (!Array.isArray(row)) return 0;
  const before = row.slice(0, element).map((each) => `${show(each)}, `);
  return "[".length + before.join("").length;
}

/** Draws the arguments that are too large for the text of the call. */
export function argumentFigures(
  { parameters }: Signature,
  args: readonly unknown[],
  wording: Wording,
  suffix = "",
): Figure[] {
  return args.flatMap((value, index) => {
    const { name, type } = parameters[index];
    return isDrawn(value, type) ? [figureOf(name + suffix, value, type, wording)] : [];
  });
}

export function setupFigures({ input, files, random }: CaseSetup): Figure[] {
  return [
    ...(input === "" ? [] : [{ label: "typed", lines: linesIn(input) }]),
    ...files.map(([name, text]) => ({ label: `${name}, given`, lines: linesIn(text) })),
    ...(random.length > 0 ? [{ label: "random numbers", lines: random.map(String) }] : []),
  ];
}

/** Draws each distinct accepted answer, and then the student's. */
export function expectedAndActual<Answer>(
  accepted: Answer[],
  actual: Answer,
  draw: (label: string, answer: Answer) => Figure,
): Figure[] {
  const figures = accepted.map((each, index) => draw(index === 0 ? "expected" : "or", each));
  const isNew = ({ lines }: Figure, index: number): boolean =>
    !figures.slice(0, index).some((earlier) => earlier.lines.join("\n") === lines.join("\n"));
  return [...figures.filter(isNew), draw("actual", actual)];
}

/** A student's output can make a figure huge, so we cut it and say how much is missing. */
export function truncateFigure({ label, lines, mark }: Figure): Figure {
  const kept = Array.from(lines.slice(0, MAX_LINES), (line) => cut(line, MAX_LINE_LENGTH));
  if (lines.length > MAX_LINES) kept.push(`… [${count(lines.length - MAX_LINES, "more line")} cut]`);
  const isInView =
    mark && mark.line >= 0 && mark.line < MAX_LINES && mark.column >= 0 && mark.column < MAX_LINE_LENGTH;
  return { label, lines: kept, ...(isInView && { mark: { line: mark.line, column: mark.column } }) };
}
