/** You count the cell itself along with its neighbours. Leave out the middle of the 3 by 3 square. */

import { type Count, rightCount } from "./parts/counts";
import { advance, type Generation } from "./parts/generations";

export const countNeighbors: Count = (cell, column, row) => rightCount(cell, column, row) + cell[column][row];
export const nextGeneration: Generation = (cell) => advance(cell, { count: countNeighbors });
