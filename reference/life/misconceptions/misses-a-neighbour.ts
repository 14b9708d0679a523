/**
 * Your count leaves out one of the eight neighbours. Mark them on a drawing, and check that skipping the cell
 * itself skips nothing after it.
 */

import { type Count, countOnly, type Spot } from "./parts/counts";
import { advance, type Generation } from "./parts/generations";

const without = (spot: Spot, x: number, y: number): number =>
  countOnly(spot, ({ dx, dy }) => dx !== x || dy !== y);

export const countNeighbors_aboveLeft: Count = (...spot) => without(spot, -1, -1);
export const nextGeneration_aboveLeft: Generation = (cell) =>
  advance(cell, { count: countNeighbors_aboveLeft });

export const countNeighbors_above: Count = (...spot) => without(spot, 0, -1);
export const nextGeneration_above: Generation = (cell) => advance(cell, { count: countNeighbors_above });

export const countNeighbors_aboveRight: Count = (...spot) => without(spot, 1, -1);
export const nextGeneration_aboveRight: Generation = (cell) =>
  advance(cell, { count: countNeighbors_aboveRight });

export const countNeighbors_left: Count = (...spot) => without(spot, -1, 0);
export const nextGeneration_left: Generation = (cell) => advance(cell, { count: countNeighbors_left });

export const countNeighbors_right: Count = (...spot) => without(spot, 1, 0);
export const nextGeneration_right: Generation = (cell) => advance(cell, { count: countNeighbors_right });

export const countNeighbors_belowLeft: Count = (...spot) => without(spot, -1, 1);
export const nextGeneration_belowLeft: Generation = (cell) =>
  advance(cell, { count: countNeighbors_belowLeft });

export const countNeighbors_below: Count = (...spot) => without(spot, 0, 1);
export const nextGeneration_below: Generation = (cell) => advance(cell, { count: countNeighbors_below });

export const countNeighbors_belowRight: Count = (...spot) => without(spot, 1, 1);
export const nextGeneration_belowRight: Generation = (cell) =>
  advance(cell, { count: countNeighbors_belowRight });
