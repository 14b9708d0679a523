/**
 * Your count skips some neighbours along with the cell itself. A place is the cell itself only when its
 * column and its row are both the same: check how your test joins the two.
 */

import { counting, countingOnly } from "./parts/counts";
import { using } from "./parts/generations";

export const countNeighbors_cross = countingOnly((dx, dy) => dx !== 0 && dy !== 0);
export const nextGeneration_cross = using(countNeighbors_cross);

export const countNeighbors_ownColumn = countingOnly((dx) => dx !== 0);
export const nextGeneration_ownColumn = using(countNeighbors_ownColumn);

export const countNeighbors_ownRow = countingOnly((_, dy) => dy !== 0);
export const nextGeneration_ownRow = using(countNeighbors_ownRow);

export const countNeighbors_diagonal = countingOnly((dx, dy) => dx !== dy);
export const nextGeneration_diagonal = using(countNeighbors_diagonal);

export const countNeighbors_otherDiagonal = countingOnly((dx, dy) => dx + dy !== 0);
export const nextGeneration_otherDiagonal = using(countNeighbors_otherDiagonal);

export const countNeighbors_equalIndexes = counting((_dx, _dy, x, y) => x !== y);
export const nextGeneration_equalIndexes = using(countNeighbors_equalIndexes);
