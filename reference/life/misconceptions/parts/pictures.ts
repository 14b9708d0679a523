import { type Area, get, type Grid } from "./cells";

export type Render = (cell: Grid) => void;

/** Omitted options behave correctly. */
interface Slips extends Area {
  alive?: string;
  dead?: string;
}

/** A list of symbols for each line. */
export function symbolsOf(cell: Grid, slips: Slips = {}): string[][] {
  const { left = 0, top = 0, right = cell.length - 1, bottom = cell[0].length - 1 } = slips;
  const { alive = "#", dead = "." } = slips;
  return range(top, bottom).map((row) =>
    range(left, right).map((column) => (get(cell, column, row) ? alive : dead)),
  );
}

export function linesOf(cell: Grid, slips?: Slips): string[] {
  return symbolsOf(cell, slips).map((symbols) => symbols.join(""));
}

export function print(lines: string[]): void {
  console.log(lines.join("\n"));
}

export function render(cell: Grid, slips?: Slips): void {
  print(linesOf(cell, slips));
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
