/**
 * You subtract one from the count when you should not. Subtract the cell itself only if it was counted: when
 * it is alive, and your loops did not skip it.
 */

import { type Count, rightCount } from "./parts/counts";
import { advance, type Generation } from "./parts/generations";

export const countNeighbors_evenIfDead: Count = (cell, column, row) =>
  rightCount(cell, column, row) + cell[column][row] - 1;
export const nextGeneration_evenIfDead: Generation = (cell) =>
  advance(cell, { count: countNeighbors_evenIfDead });

export const countNeighbors_thoughSkipped: Count = (cell, column, row) =>
  rightCount(cell, column, row) - cell[column][row];
export const nextGeneration_thoughSkipped: Generation = (cell) =>
  advance(cell, { count: countNeighbors_thoughSkipped });

export const countNeighbors_always: Count = (cell, column, row) => rightCount(cell, column, row) - 1;
export const nextGeneration_always: Generation = (cell) => advance(cell, { count: countNeighbors_always });
