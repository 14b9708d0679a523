/** Your count is always one too high. It should be 0 before the first neighbour is looked at. */

import { type Count, rightCount } from "./parts/counts";
import { advance, type Generation } from "./parts/generations";

export const countNeighbors: Count = (cell, column, row) => rightCount(cell, column, row) + 1;
export const nextGeneration: Generation = (cell) => advance(cell, { count: countNeighbors });
