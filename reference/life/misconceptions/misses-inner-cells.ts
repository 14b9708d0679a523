/**
 * Your loops stop short of some inner cells beside the edge. The inner columns and rows run from the second
 * to the second-last, both included.
 */

import { type Area, copyOf, type Grid } from "./parts/cells";
import { advance, type Generation } from "./parts/generations";

/** A cell that the loops miss is left dead in a blank grid, and as it was in a copy. */
function missing(cell: Grid, sides: (keyof Area)[], next?: Grid): Grid {
  const short = { left: 2, top: 2, right: cell.length - 3, bottom: cell[0].length - 3 };
  return advance(cell, { ...Object.fromEntries(sides.map((side) => [side, short[side]])), next });
}

export const nextGeneration_left: Generation = (cell) => missing(cell, ["left"]);
export const nextGeneration_top: Generation = (cell) => missing(cell, ["top"]);
export const nextGeneration_right: Generation = (cell) => missing(cell, ["right"]);
export const nextGeneration_bottom: Generation = (cell) => missing(cell, ["bottom"]);
export const nextGeneration_first: Generation = (cell) => missing(cell, ["left", "top"]);
export const nextGeneration_last: Generation = (cell) => missing(cell, ["right", "bottom"]);
export const nextGeneration_all: Generation = (cell) => missing(cell, ["left", "top", "right", "bottom"]);

export const nextGeneration_leftOfCopy: Generation = (cell) => missing(cell, ["left"], copyOf(cell));
export const nextGeneration_topOfCopy: Generation = (cell) => missing(cell, ["top"], copyOf(cell));
export const nextGeneration_rightOfCopy: Generation = (cell) => missing(cell, ["right"], copyOf(cell));
export const nextGeneration_bottomOfCopy: Generation = (cell) => missing(cell, ["bottom"], copyOf(cell));
export const nextGeneration_firstOfCopy: Generation = (cell) => missing(cell, ["left", "top"], copyOf(cell));
export const nextGeneration_lastOfCopy: Generation = (cell) =>
  missing(cell, ["right", "bottom"], copyOf(cell));
export const nextGeneration_allOfCopy: Generation = (cell) =>
  missing(cell, ["left", "top", "right", "bottom"], copyOf(cell));
