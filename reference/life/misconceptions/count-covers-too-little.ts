/**
 * Your count misses a whole side of the 3 by 3 square. It must add up everything from one before the cell to
 * one after it, both included, in both directions, before it is returned.
 */

import { countingOnly } from "./parts/counts";
import { using } from "./parts/generations";

export const countNeighbors_stopsEarly = countingOnly((dx, dy) => dx < 1 && dy < 1);
export const nextGeneration_stopsEarly = using(countNeighbors_stopsEarly);

export const countNeighbors_noRight = countingOnly((dx) => dx < 1);
export const nextGeneration_noRight = using(countNeighbors_noRight);

export const countNeighbors_noBottom = countingOnly((_, dy) => dy < 1);
export const nextGeneration_noBottom = using(countNeighbors_noBottom);

export const countNeighbors_startsLate = countingOnly((dx, dy) => dx > -1 && dy > -1);
export const nextGeneration_startsLate = using(countNeighbors_startsLate);

export const countNeighbors_noLeft = countingOnly((dx) => dx > -1);
export const nextGeneration_noLeft = using(countNeighbors_noLeft);

export const countNeighbors_noTop = countingOnly((_, dy) => dy > -1);
export const nextGeneration_noTop = using(countNeighbors_noTop);

export const countNeighbors_firstColumn = countingOnly((dx) => dx === -1);
export const nextGeneration_firstColumn = using(countNeighbors_firstColumn);

export const countNeighbors_firstRow = countingOnly((_, dy) => dy === -1);
export const nextGeneration_firstRow = using(countNeighbors_firstRow);

export const countNeighbors_lastColumn = countingOnly((dx) => dx === 1);
export const nextGeneration_lastColumn = using(countNeighbors_lastColumn);

export const countNeighbors_lastRow = countingOnly((_, dy) => dy === 1);
export const nextGeneration_lastRow = using(countNeighbors_lastRow);

export const countNeighbors_stopsAtItself = countingOnly((dx, dy) => dx < 0 || (dx === 0 && dy < 0));
export const nextGeneration_stopsAtItself = using(countNeighbors_stopsAtItself);

export const countNeighbors_stopsAtItselfByRows = countingOnly((dx, dy) => dy < 0 || (dy === 0 && dx < 0));
export const nextGeneration_stopsAtItselfByRows = using(countNeighbors_stopsAtItselfByRows);
