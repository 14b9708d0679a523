/** You count the dead neighbours, not the living ones. A living cell holds 1, and a dead one 0. */

import { type Count, rightCount } from "./parts/counts";
import { advance, type Generation } from "./parts/generations";

export const countNeighbors: Count = (cell, column, row) => 8 - rightCount(cell, column, row);
export const nextGeneration: Generation = (cell) => advance(cell, { count: countNeighbors });
