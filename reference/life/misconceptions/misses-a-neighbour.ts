/**
 * Your count leaves out one of the eight neighbours. Tick them off on a drawing, and check that skipping the
 * cell itself skips nothing after it.
 */

import { type Count, countingOnly } from "./parts/counts";
import { using } from "./parts/generations";

const without = (x: number, y: number): Count => countingOnly((dx, dy) => dx !== x || dy !== y);

export const countNeighbors_aboveLeft = without(-1, -1);
export const nextGeneration_aboveLeft = using(countNeighbors_aboveLeft);

export const countNeighbors_above = without(0, -1);
export const nextGeneration_above = using(countNeighbors_above);

export const countNeighbors_aboveRight = without(1, -1);
export const nextGeneration_aboveRight = using(countNeighbors_aboveRight);

export const countNeighbors_left = without(-1, 0);
export const nextGeneration_left = using(countNeighbors_left);

export const countNeighbors_right = without(1, 0);
export const nextGeneration_right = using(countNeighbors_right);

export const countNeighbors_belowLeft = without(-1, 1);
export const nextGeneration_belowLeft = using(countNeighbors_belowLeft);

export const countNeighbors_below = without(0, 1);
export const nextGeneration_below = using(countNeighbors_below);

export const countNeighbors_belowRight = without(1, 1);
export const nextGeneration_belowRight = using(countNeighbors_belowRight);
