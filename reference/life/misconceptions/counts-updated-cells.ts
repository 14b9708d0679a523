/**
 * You count neighbours in a grid that you are already changing, so later cells see the new states of earlier
 * ones. Count in a grid that stays as it was, and write into another.
 */

import { copyOf, type Grid, transposed } from "./parts/cells";
import { advance, type Generation } from "./parts/generations";

function inPlace(cell: Grid): Grid {
  const next = copyOf(cell);
  return advance(next, { next });
}

const upsideDown = (cell: Grid): Grid => cell.map((column) => column.toReversed()).reverse();

export const nextGeneration: Generation = (cell) => inPlace(cell);
export const nextGeneration_byRows: Generation = (cell) => transposed(inPlace(transposed(cell)));
export const nextGeneration_backwards: Generation = (cell) => upsideDown(inPlace(upsideDown(cell)));
export const nextGeneration_backwardsByRows: Generation = (cell) =>
  upsideDown(nextGeneration_byRows(upsideDown(cell)));
export const nextGeneration_fromRight: Generation = (cell) => inPlace(cell.toReversed()).reverse();
export const nextGeneration_fromBottom: Generation = (cell) =>
  transposed(nextGeneration_fromRight(transposed(cell)));
