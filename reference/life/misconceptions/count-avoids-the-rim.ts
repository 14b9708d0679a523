/**
 * Your count leaves out neighbours that are next to the edge. Only the outermost columns and rows are edges,
 * and an inner cell always has all eight neighbours.
 */

import { type Count, countOnly } from "./parts/counts";
import { advance, type Generation } from "./parts/generations";

const isEarly = (at: number): boolean => at <= 1;
const isLate = (at: number, size: number): boolean => at >= size - 2;

export const countNeighbors_first: Count = (...spot) =>
  countOnly(spot, ({ x, y }) => !isEarly(x) && !isEarly(y));
export const nextGeneration_first: Generation = (cell) => advance(cell, { count: countNeighbors_first });

export const countNeighbors_last: Count = (...spot) =>
  countOnly(spot, ({ x, y, cell }) => !isLate(x, cell.length) && !isLate(y, cell[0].length));
export const nextGeneration_last: Generation = (cell) => advance(cell, { count: countNeighbors_last });
