// Checks that a call returned a valid grid of the right size.

import { type Detail, fail } from "plumbline";
import { ALIVE, DEAD, drawn, type Grid, nameOf, type Place, type Size, sizeOf } from "./grids";
import { hintOn, type Misconception } from "./hints";

/** A grid that a call returned. */
export interface ReturnedGrid {
  grid: Grid;
  expectedSize: Size;
  /** The call, as a message names it. */
  call: string;
  /** What a failure shows of the call. */
  shown: () => Detail[];
}

/** Fails unless each grid has the expected size and only 0s and 1s. After this, every cell is safe to read. */
export function expectGrids(all: ReturnedGrid[], ifOtherValue?: Misconception): void {
  for (const { grid, expectedSize, call, shown } of all) {
    const [columns, rows] = expectedSize;
    const refuse = (problem: string, cause?: Misconception, mark?: Place): never =>
      fail(`${call}: ${problem}`, ...shown(), drawn("actual", grid, mark), hintOn(cause));

    if (grid.length !== columns || grid.some((column) => column.length !== rows)) {
      const heights = [...new Set(grid.map((column) => column.length))].join(" or ") || 0;
      refuse(
        `the result should have ${columns} columns of ${rows} cells, but has ${grid.length} of ${heights}.`,
        isRagged(grid) ? "uneven-columns" : causeOfSizes(all),
      );
    }
    grid.forEach((cells, column) => {
      const row = cells.findIndex((value) => value !== DEAD && value !== ALIVE);
      if (row >= 0)
        refuse(`${nameOf([column, row])} should be 0 or 1, but is ${cells[row]}.`, ifOtherValue, [
          column,
          row,
        ]);
    });
    // Such a grid has a living edge, so it is wrong whatever the cause. In a narrow grid, equal columns may be a
    // coincidence.
    if (columns >= 5 && hasLikeColumns(grid))
      refuse(
        "all the columns of the result are alike.",
        isShared(all) ? "columns-share-one-array" : undefined,
      );
  }
}

const isRagged = (grid: Grid): boolean => grid.some((column) => column.length !== grid[0].length);

const areAlike = (grid: Grid): boolean => grid.every((cells) => String(cells) === String(grid[0]));

const hasLikeColumns = (grid: Grid): boolean => new Set(grid[0]).size > 1 && areAlike(grid);

const isShared = (all: ReturnedGrid[]): boolean => all.every(({ grid }) => areAlike(grid));

function causeOfSizes(all: ReturnedGrid[]): Misconception | undefined {
  // Calls of one size cannot tell these causes apart.
  if (new Set(all.map(({ expectedSize }) => String(expectedSize))).size < 2) return undefined;
  if (all.some(({ grid }) => grid.length === 0 || isRagged(grid))) return undefined;
  const isAlways = (sizeFor: (expectedSize: Size) => Size): boolean =>
    all.every(({ grid, expectedSize }) => String(sizeOf(grid)) === String(sizeFor(expectedSize)));

  const first = sizeOf(all[0].grid);
  const [wider, taller] = first.map((length, axis) => length - all[0].expectedSize[axis]);
  if (isAlways(([columns, rows]) => [rows, columns])) return "grid-size-swapped";
  if (isAlways(() => first)) return "grid-of-fixed-size";
  if (isAlways(([columns, rows]) => [columns + wider, rows + taller])) return "grid-size-off";
  const isSquare = ({ grid, expectedSize }: ReturnedGrid): boolean =>
    grid.length === grid[0].length && expectedSize.includes(grid.length);
  return all.every(isSquare) ? "grid-always-square" : undefined;
}
