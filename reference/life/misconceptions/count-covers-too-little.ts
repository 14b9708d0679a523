/**
 * Your count misses a whole side of the 3 by 3 square. It must add up everything from one before the cell to
 * one after it, both included, in both directions, before it is returned.
 */

import { type Count, countOnly } from "./parts/counts";
import { advance, type Generation } from "./parts/generations";

export const countNeighbors_stopsEarly: Count = (...spot) =>
  countOnly(spot, ({ dx, dy }) => dx < 1 && dy < 1);
export const nextGeneration_stopsEarly: Generation = (cell) =>
  advance(cell, { count: countNeighbors_stopsEarly });

export const countNeighbors_noRight: Count = (...spot) => countOnly(spot, ({ dx }) => dx < 1);
export const nextGeneration_noRight: Generation = (cell) => advance(cell, { count: countNeighbors_noRight });

export const countNeighbors_noBottom: Count = (...spot) => countOnly(spot, ({ dy }) => dy < 1);
export const nextGeneration_noBottom: Generation = (cell) =>
  advance(cell, { count: countNeighbors_noBottom });

export const countNeighbors_startsLate: Count = (...spot) =>
  countOnly(spot, ({ dx, dy }) => dx > -1 && dy > -1);
export const nextGeneration_startsLate: Generation = (cell) =>
  advance(cell, { count: countNeighbors_startsLate });

export const countNeighbors_noLeft: Count = (...spot) => countOnly(spot, ({ dx }) => dx > -1);
export const nextGeneration_noLeft: Generation = (cell) => advance(cell, { count: countNeighbors_noLeft });

export const countNeighbors_noTop: Count = (...spot) => countOnly(spot, ({ dy }) => dy > -1);
export const nextGeneration_noTop: Generation = (cell) => advance(cell, { count: countNeighbors_noTop });

export const countNeighbors_firstColumn: Count = (...spot) => countOnly(spot, ({ dx }) => dx === -1);
export const nextGeneration_firstColumn: Generation = (cell) =>
  advance(cell, { count: countNeighbors_firstColumn });

export const countNeighbors_firstRow: Count = (...spot) => countOnly(spot, ({ dy }) => dy === -1);
export const nextGeneration_firstRow: Generation = (cell) =>
  advance(cell, { count: countNeighbors_firstRow });

export const countNeighbors_lastColumn: Count = (...spot) => countOnly(spot, ({ dx }) => dx === 1);
export const nextGeneration_lastColumn: Generation = (cell) =>
  advance(cell, { count: countNeighbors_lastColumn });

export const countNeighbors_lastRow: Count = (...spot) => countOnly(spot, ({ dy }) => dy === 1);
export const nextGeneration_lastRow: Generation = (cell) => advance(cell, { count: countNeighbors_lastRow });

export const countNeighbors_stopsAtItself: Count = (...spot) =>
  countOnly(spot, ({ dx, dy }) => dx < 0 || (dx === 0 && dy < 0));
export const nextGeneration_stopsAtItself: Generation = (cell) =>
  advance(cell, { count: countNeighbors_stopsAtItself });

export const countNeighbors_stopsAtItselfByRows: Count = (...spot) =>
  countOnly(spot, ({ dx, dy }) => dy < 0 || (dy === 0 && dx < 0));
export const nextGeneration_stopsAtItselfByRows: Generation = (cell) =>
  advance(cell, { count: countNeighbors_stopsAtItselfByRows });
