/**
 * You count only the cells above, below, left and right. The four that touch at a corner are neighbours too.
 */

import { countingOnly } from "./parts/counts";
import { using } from "./parts/generations";

export const countNeighbors = countingOnly((dx, dy) => dx === 0 || dy === 0);
export const nextGeneration = using(countNeighbors);
