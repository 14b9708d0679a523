/**
 * You update only the first inner column or row. Return the new grid after both loops have ended, and check
 * that the inner loop starts from the beginning each time.
 */

import { copyOf } from "./parts/cells";
import { advance, type Generation } from "./parts/generations";

export const nextGeneration_column: Generation = (cell) => advance(cell, { right: 1 });
export const nextGeneration_row: Generation = (cell) => advance(cell, { bottom: 1 });
export const nextGeneration_columnOfCopy: Generation = (cell) =>
  advance(cell, { right: 1, next: copyOf(cell) });
export const nextGeneration_rowOfCopy: Generation = (cell) =>
  advance(cell, { bottom: 1, next: copyOf(cell) });
