/**
 * Your count wraps around, and takes cells from the opposite side as neighbours. Nothing wraps here: the
 * outermost inner cells are next to the dead edge.
 */

import { type Count, rightCount } from "./parts/counts";
import { advance, type Generation } from "./parts/generations";

const wrap = (at: number, size: number): number => (at === 0 ? size - 2 : at === size - 1 ? 1 : at);

export const countNeighbors: Count = (cell, column, row) => {
  const around = (at: number, size: number): number[] => [at - 1, at, at + 1].map((each) => wrap(each, size));
  const block = around(column, cell.length).map((x) => around(row, cell[0].length).map((y) => cell[x][y]));
  return rightCount(block, 1, 1);
};

export const nextGeneration: Generation = (cell) => advance(cell, { count: countNeighbors });
