/**
 * Your count skips some neighbours along with the cell itself. A place is the cell itself only when its
 * column and its row are both the same: check how your test joins the two.
 */

import { type Count, countOnly } from "./parts/counts";
import { advance, type Generation } from "./parts/generations";

export const countNeighbors_cross: Count = (...spot) => countOnly(spot, ({ dx, dy }) => dx !== 0 && dy !== 0);
export const nextGeneration_cross: Generation = (cell) => advance(cell, { count: countNeighbors_cross });

export const countNeighbors_ownColumn: Count = (...spot) => countOnly(spot, ({ dx }) => dx !== 0);
export const nextGeneration_ownColumn: Generation = (cell) =>
  advance(cell, { count: countNeighbors_ownColumn });

export const countNeighbors_ownRow: Count = (...spot) => countOnly(spot, ({ dy }) => dy !== 0);
export const nextGeneration_ownRow: Generation = (cell) => advance(cell, { count: countNeighbors_ownRow });

export const countNeighbors_diagonal: Count = (...spot) => countOnly(spot, ({ dx, dy }) => dx !== dy);
export const nextGeneration_diagonal: Generation = (cell) =>
  advance(cell, { count: countNeighbors_diagonal });

export const countNeighbors_otherDiagonal: Count = (...spot) =>
  countOnly(spot, ({ dx, dy }) => dx + dy !== 0);
export const nextGeneration_otherDiagonal: Generation = (cell) =>
  advance(cell, { count: countNeighbors_otherDiagonal });

export const countNeighbors_equalIndexes: Count = (cell, column, row) =>
  countOnly([cell, column, row], ({ x, y }) => x !== y) + (column === row ? 0 : cell[column][row]);
export const nextGeneration_equalIndexes: Generation = (cell) =>
  advance(cell, { count: countNeighbors_equalIndexes });
