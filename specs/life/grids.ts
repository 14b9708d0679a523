// Making grids, and drawing them as renderGrid does. The checks are in the spec files.

import { fail, type Figure } from "plumbline";
import { gridWith, type Pattern } from "./patterns";

/** Indexed as cell[column][row]. */
export type Grid = number[][];
export type Place = [column: number, row: number];
export type Size = [columns: number, rows: number];

export const DEAD = 0;
export const ALIVE = 1;

export const sizeOf = (grid: Grid): Size => [grid.length, grid[0]?.length ?? 0];
export const valueAt = (grid: Grid, [column, row]: Place): number => grid[column][row];
export const isSame = (one: Grid, other: Grid): boolean => JSON.stringify(one) === JSON.stringify(other);

export const nameOf = ([column, row]: Place): string => `the cell in column ${column}, row ${row}`;
export const stateAt = (grid: Grid, place: Place): string =>
  valueAt(grid, place) === ALIVE ? "alive" : "dead";

/** The pattern with that many dead cells on every side. With 1, they are the edge. */
export function framed(pattern: Pattern, margin = 1): Grid {
  return gridWith(pattern, pattern[0].length + 2 * margin, pattern.length + 2 * margin, margin, margin);
}

/** The pattern as it is, and after one, two and three quarter turns. */
export function turnsOf(pattern: Pattern): Pattern[] {
  const turns = [pattern];
  while (turns.length < 4) {
    const last = turns[turns.length - 1];
    turns.push([...last[0]].map((_, column) => last.reduce((line, row) => row[column] + line, "")));
  }
  return turns;
}

/** In reading order. */
export function placesIn([columns, rows]: Size): Place[] {
  return Array.from({ length: columns * rows }, (_, index) => [index % columns, Math.floor(index / columns)]);
}

export function isOnEdge([column, row]: Place, [columns, rows]: Size): boolean {
  return column === 0 || row === 0 || column === columns - 1 || row === rows - 1;
}

/** The first of these places at which the two grids differ. */
export function findDifference(one: Grid, other: Grid, places = placesIn(sizeOf(one))): Place | undefined {
  return places.find((place) => valueAt(one, place) !== valueAt(other, place));
}

/** A missing cell is drawn as a space, and one that is neither 0 nor 1 as "?". */
export function drawn(label: string, grid: Grid, mark?: Place): Figure {
  const rows = grid.reduce((most, column) => Math.max(most, column.length), 0);
  const lines = Array.from({ length: rows }, (_, row) =>
    grid.map((column) => (row < column.length ? (".#"[column[row]] ?? "?") : " ")).join(""),
  );
  return { label, lines, ...(mark && { mark: { column: mark[0], line: mark[1] } }) };
}

/** Fails unless what `call` returned is a grid of this size. After it, every place can be looked at. */
export function expectGrid(call: string, grid: Grid, [columns, rows]: Size, given?: Grid): void {
  const refuse = (problem: string, mark?: Place): never =>
    fail(`${call}: ${problem}`, ...(given ? [drawn("given", given)] : []), drawn("actual", grid, mark));

  if (grid.length !== columns || grid.some((column) => column.length !== rows)) {
    const heights = [...new Set(grid.map((column) => column.length))].join(" or ") || 0;
    refuse(
      `the result should have ${columns} columns of ${rows} cells, but has ${grid.length} of ${heights}. ` +
        "A grid is an array of columns, cell[column][row], and need not be square.",
    );
  }
  grid.forEach((cells, column) => {
    const row = cells.findIndex((value) => value !== DEAD && value !== ALIVE);
    if (row >= 0) refuse(`${nameOf([column, row])} should be 0 or 1, but is ${cells[row]}.`, [column, row]);
  });
  // Such a grid has a living edge, so it is wrong whatever the cause. In a narrow one it may be chance.
  if (columns >= 5 && new Set(grid[0]).size > 1 && grid.every((cells) => String(cells) === String(grid[0]))) {
    refuse("all the columns of the result are alike. Are they one array? Each needs an array of its own.");
  }
}
