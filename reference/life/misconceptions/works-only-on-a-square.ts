/**
 * Your code works only on a square grid: somewhere you use the number of columns instead of the number of
 * rows, or the reverse. There are cell.length columns, for the first index, and cell[0].length rows, for the
 * second.
 */

import { blank, copyOf, type Grid, square } from "./parts/cells";
import { type Count, countOnly } from "./parts/counts";
import { advance, type Generation } from "./parts/generations";
import { type Render, render } from "./parts/pictures";

const side = (cell: Grid): number => Math.min(cell.length, cell[0].length);

// In a test that a neighbour is inside the grid.
export const countNeighbors_byColumns: Count = (...spot) => countOnly(spot, ({ y, cell }) => y < cell.length);
export const nextGeneration_byColumns: Generation = (cell) =>
  advance(cell, { count: countNeighbors_byColumns });

export const countNeighbors_byRows: Count = (...spot) => countOnly(spot, ({ x, cell }) => x < cell[0].length);
export const nextGeneration_byRows: Generation = (cell) => advance(cell, { count: countNeighbors_byRows });

export const countNeighbors_swapped: Count = (...spot) =>
  countOnly(spot, ({ x, y, cell }) => x < cell[0].length && y < cell.length);
export const nextGeneration_swapped: Generation = (cell) => advance(cell, { count: countNeighbors_swapped });

// In the loops, or in the size of the new grid.
export const nextGeneration_runsOff: Generation = (cell) => advance(square(cell));
export const nextGeneration_loopsByColumns: Generation = (cell) => advance(cell, { bottom: cell.length - 2 });
export const nextGeneration_loopsByRows: Generation = (cell) => advance(cell, { right: cell[0].length - 2 });
export const nextGeneration_copyByColumns: Generation = (cell) =>
  advance(cell, { bottom: cell.length - 2, next: copyOf(cell) });
export const nextGeneration_copyByRows: Generation = (cell) =>
  advance(cell, { right: cell[0].length - 2, next: copyOf(cell) });
export const nextGeneration_shorterSide: Generation = (cell) =>
  advance(cell, { right: side(cell) - 2, bottom: side(cell) - 2 });
export const nextGeneration_allByColumns: Generation = (cell) =>
  advance(cell, { bottom: cell.length - 2, next: blank(cell.length, cell.length) });
export const nextGeneration_allByRows: Generation = (cell) =>
  advance(cell, { right: cell[0].length - 2, next: blank(cell[0].length, cell[0].length) });
export const nextGeneration_sizeByColumns: Generation = (cell) =>
  advance(cell, { next: blank(cell.length, cell.length) });
export const nextGeneration_sizeByRows: Generation = (cell) =>
  advance(cell, { next: blank(cell[0].length, cell[0].length) });

export const renderGrid_runsOff: Render = (cell) => render(square(cell));
export const renderGrid_byColumns: Render = (cell) => render(cell, { bottom: cell.length - 1 });
export const renderGrid_byRows: Render = (cell) => render(cell, { right: cell[0].length - 1 });
