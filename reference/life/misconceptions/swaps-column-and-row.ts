/**
 * You have column and row the wrong way round somewhere. The column comes first, both in cell[column][row]
 * and in a call of countNeighbors.
 */

import { square, transposed } from "./parts/cells";
import { type Count, rightCount } from "./parts/counts";
import { advance, type Generation } from "./parts/generations";

export const countNeighbors: Count = (cell, column, row) => rightCount(cell, row, column);
export const nextGeneration: Generation = (cell) => advance(cell, { count: countNeighbors });

export const nextGeneration_inResult: Generation = (cell) => transposed(advance(square(cell)));
export const nextGeneration_inGiven: Generation = (cell) =>
  advance(transposed(square(cell)), { count: (_, column, row) => rightCount(cell, column, row) });
