/**
 * You count each of the eight places without looking at the neighbour that is there. Test the cell at the
 * neighbour's own column and row.
 */

import type { Count } from "./parts/counts";

export const countNeighbors: Count = () => 8;
export const countNeighbors_atItself: Count = (cell, column, row) => 8 * cell[column][row];
