// Making grids, and drawing them as renderGrid does. The checks are in the spec files.

import type { Figure } from "plumbline";
import { gridWith, type Pattern } from "./patterns";

/** Indexed as cell[column][row]. */
export type Grid = number[][];
export type Place = [column: number, row: number];
export type Size = [columns: number, rows: number];

export const DEAD = 0;
export const ALIVE = 1;

/** The largest number of columns or rows that the handout allows. */
export const MAX_LENGTH = 100;

export const sizeOf = (grid: Grid): Size => [grid.length, grid[0]?.length ?? 0];
export const valueAt = (grid: Grid, [column, row]: Place): number => grid[column][row];
export const isSame = (one: Grid, other: Grid): boolean => JSON.stringify(one) === JSON.stringify(other);

export const nameOf = ([column, row]: Place): string => `the cell in column ${column}, row ${row}`;
export const stateAt = (grid: Grid, place: Place): string =>
  valueAt(grid, place) === ALIVE ? "alive" : "dead";

/** The pattern with `margin` dead cells on every side. A margin of 1 is just the edge. */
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

/** Very thin grids with the pattern at both ends: a wide and a tall one, at two lengths. */
export function stretched(pattern: Pattern): Grid[] {
  return [40, MAX_LENGTH].flatMap((length) => {
    const gap = ".".repeat(length - 2 - 2 * pattern[0].length);
    const [wide, tall] = turnsOf(pattern.map((line) => line + gap + line));
    return [framed(wide), framed(tall)];
  });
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
