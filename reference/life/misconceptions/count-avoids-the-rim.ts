/**
 * Your count leaves out neighbours that lie next to the edge. Only the outermost columns and rows are edges,
 * and an inner cell always has all eight neighbours.
 */

import { countingOnly } from "./parts/counts";
import { using } from "./parts/generations";

const isEarly = (at: number): boolean => at <= 1;
const isLate = (at: number, size: number): boolean => at >= size - 2;

export const countNeighbors_first = countingOnly((_dx, _dy, x, y) => !isEarly(x) && !isEarly(y));
export const nextGeneration_first = using(countNeighbors_first);

export const countNeighbors_last = countingOnly(
  (_dx, _dy, x, y, cell) => !isLate(x, cell.length) && !isLate(y, cell[0].length),
);
export const nextGeneration_last = using(countNeighbors_last);
