import { get, type Grid } from "./cells";

export type Spot = [cell: Grid, column: number, row: number];
export type Count = (...spot: Spot) => number;

/** Picks a cell of the 3 by 3 square, by its offset or by its place. */
type Choice = (at: { dx: number; dy: number; x: number; y: number; cell: Grid }) => boolean;

/** Counts the living among the chosen neighbours. */
export function countOnly([cell, column, row]: Spot, isCounted: Choice): number {
  let living = 0;
  for (let dx = -1; dx <= 1; dx++) {
    for (let dy = -1; dy <= 1; dy++) {
      const [x, y] = [column + dx, row + dy];
      if ((dx !== 0 || dy !== 0) && isCounted({ dx, dy, x, y, cell })) living += get(cell, x, y);
    }
  }
  return living;
}

export const rightCount: Count = (...spot) => countOnly(spot, () => true);
