/**
 * Your count never gets past 1. Add every living neighbour to it: look for an else, an early return, or an
 * assignment where an addition should be.
 */

import { type Count, rightCount } from "./parts/counts";

export const countNeighbors: Count = (cell, column, row) => Math.min(1, rightCount(cell, column, row));
export const countNeighbors_first: Count = (cell, column, row) => cell[column - 1][row - 1];
export const countNeighbors_last: Count = (cell, column, row) => cell[column + 1][row + 1];
