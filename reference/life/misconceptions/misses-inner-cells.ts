/**
 * Your loops stop short of some inner cells beside the edge. The inner columns and rows run from the second
 * to the last but one, both included.
 */

import { type Area, copyOf, type Grid } from "./parts/cells";
import { advance, type Generation } from "./parts/generations";

/** A cell that the loops miss is left dead in a blank grid, and as it was in a copy. */
function missing(sides: (keyof Area)[], start?: (cell: Grid) => Grid): Generation {
  return (cell) => {
    const short = { left: 2, top: 2, right: cell.length - 3, bottom: cell[0].length - 3 };
    return advance(cell, {
      ...Object.fromEntries(sides.map((side) => [side, short[side]])),
      next: start?.(cell),
    });
  };
}

export const nextGeneration_left = missing(["left"]);
export const nextGeneration_top = missing(["top"]);
export const nextGeneration_right = missing(["right"]);
export const nextGeneration_bottom = missing(["bottom"]);
export const nextGeneration_first = missing(["left", "top"]);
export const nextGeneration_last = missing(["right", "bottom"]);
export const nextGeneration_all = missing(["left", "top", "right", "bottom"]);

export const nextGeneration_leftOfCopy = missing(["left"], copyOf);
export const nextGeneration_topOfCopy = missing(["top"], copyOf);
export const nextGeneration_rightOfCopy = missing(["right"], copyOf);
export const nextGeneration_bottomOfCopy = missing(["bottom"], copyOf);
export const nextGeneration_firstOfCopy = missing(["left", "top"], copyOf);
export const nextGeneration_lastOfCopy = missing(["right", "bottom"], copyOf);
export const nextGeneration_allOfCopy = missing(["left", "top", "right", "bottom"], copyOf);
