import { get, type Grid } from "./cells";

export type Count = (cell: Grid, column: number, row: number) => number;

/** Counts the cells of the 3 by 3 square that `isCounted` picks, by their offset or by their place. */
export function counting(
  isCounted: (dx: number, dy: number, x: number, y: number, cell: Grid) => boolean,
): Count {
  return (cell, column, row) => {
    let living = 0;
    for (let dx = -1; dx <= 1; dx++) {
      for (let dy = -1; dy <= 1; dy++) {
        const [x, y] = [column + dx, row + dy];
        if (isCounted(dx, dy, x, y, cell)) living += get(cell, x, y);
      }
    }
    return living;
  };
}

/** The same, but never the cell itself. */
export function countingOnly(isCounted: Parameters<typeof counting>[0]): Count {
  return counting((dx, dy, ...place) => (dx !== 0 || dy !== 0) && isCounted(dx, dy, ...place));
}

export const rightCount = countingOnly(() => true);
