/**
 * The count of one cell is carried over to the next. Set it back to 0 for every cell, inside the inner loop.
 */

import { type Grid, transposed } from "./parts/cells";
import { type Count, rightCount } from "./parts/counts";
import { advance, type Generation } from "./parts/generations";

function byColumns(cell: Grid, resetsEachColumn: boolean): Grid {
  let total = 0;
  const count: Count = (_, column, row) => {
    if (resetsEachColumn && row === 1) total = 0;
    return (total += rightCount(cell, column, row));
  };
  return advance(cell, { count });
}

export const nextGeneration: Generation = (cell) => byColumns(cell, false);
export const nextGeneration_byRows: Generation = (cell) => transposed(byColumns(transposed(cell), false));
export const nextGeneration_inColumn: Generation = (cell) => byColumns(cell, true);
export const nextGeneration_inRow: Generation = (cell) => transposed(byColumns(transposed(cell), true));
