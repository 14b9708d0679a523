/** Indexed as cell[column][row]. */
export type Grid = number[][];

/** The columns and rows that a pair of loops reaches, both ends included. Omitted bounds are correct. */
export interface Area {
  left?: number;
  top?: number;
  right?: number;
  bottom?: number;
}

/** JavaScript allows an index outside an array, and Java does not. Throwing represents whatever happens next. */
export function get(cell: Grid, column: number, row: number): number {
  const value = cell[column]?.[row];
  if (value === undefined) throw new RangeError("outside the grid");
  return value;
}

export function put(cell: Grid, column: number, row: number, value: number): void {
  get(cell, column, row);
  cell[column][row] = value;
}

export function blank(columns: number, rows: number): Grid {
  return Array.from({ length: columns }, () => new Array<number>(rows).fill(0));
}

export function copyOf(cell: Grid): Grid {
  return cell.map((column) => [...column]);
}

export function transposed(cell: Grid): Grid {
  return cell[0].map((_, row) => cell.map((column) => column[row]));
}

/** For code that runs off any other grid. */
export function square(cell: Grid): Grid {
  if (cell.length !== cell[0].length) throw new RangeError("outside the grid");
  return cell;
}
