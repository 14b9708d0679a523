/**
 * You count only the cells above, below, left and right. The four that touch at a corner are neighbours too.
 */

import { type Count, countOnly } from "./parts/counts";
import { advance, type Generation } from "./parts/generations";

export const countNeighbors: Count = (...spot) => countOnly(spot, ({ dx, dy }) => dx === 0 || dy === 0);
export const nextGeneration: Generation = (cell) => advance(cell, { count: countNeighbors });
