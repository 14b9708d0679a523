import { type Area, blank, get, type Grid, put } from "./cells";
import { type Count, rightCount } from "./counts";

export type Generation = (cell: Grid) => Grid;

/** Omitted options behave correctly. */
interface Slips extends Area {
  count?: Count;
  /** The grid that it writes into. */
  next?: Grid;
}

function fateOf(state: number, neighbors: number): number {
  return Number(neighbors === 3 || (state === 1 && neighbors === 2));
}

/** Goes a column at a time. */
export function advance(cell: Grid, slips: Slips = {}): Grid {
  const { left = 1, top = 1, right = cell.length - 2, bottom = cell[0].length - 2 } = slips;
  const { count = rightCount, next = blank(cell.length, cell[0].length) } = slips;
  for (let column = left; column <= right; column++) {
    for (let row = top; row <= bottom; row++)
      put(next, column, row, fateOf(get(cell, column, row), count(cell, column, row)));
  }
  return next;
}
