export interface Cell {
  row: number;
  column: number;
  /** The distance to another cell in rows and in columns, wrapping around if that is shorter. */
  gapTo: (other: Cell) => [rows: number, columns: number];
  isOnEdge: boolean;
}

export type Size = [rows: number, columns: number];

/** What all oceans of one size have in common. */
export interface Board {
  /** Row by row. There is one object for each cell, so cells can be compared by identity. */
  cells: Cell[];
  /** The arguments that ask about every cell. */
  places: readonly [row: number, column: number][];
}

const boards = new Map<string, Board>();

export function boardOf(size: Size): Board {
  const key = size.join();
  if (!boards.has(key)) {
    const cells = cellsOf(size);
    const places = cells.map(({ row, column }): [number, number] => [row, column]);
    boards.set(key, { cells, places });
  }
  return boards.get(key)!;
}

function cellsOf([rows, columns]: Size): Cell[] {
  const gap = (a: number, b: number, length: number): number =>
    Math.min(Math.abs(a - b), length - Math.abs(a - b));
  return Array.from({ length: rows * columns }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    return {
      row,
      column,
      gapTo: (other) => [gap(row, other.row, rows), gap(column, other.column, columns)],
      isOnEdge: row === 0 || row === rows - 1 || column === 0 || column === columns - 1,
    };
  });
}

export function distance(from: Cell, to: Cell): number {
  const [rows, columns] = from.gapTo(to);
  return rows + columns;
}

/** Whether they share a side or a corner. For checks that leave diagonal moves to the check of moves. */
export function touches(from: Cell, to: Cell): boolean {
  return Math.max(...from.gapTo(to)) <= 1;
}

export function without(cells: Cell[], others: Cell[]): Cell[] {
  return cells.filter((cell) => !others.includes(cell));
}

export function shared(cells: Cell[], others: Cell[]): Cell[] {
  return cells.filter((cell) => others.includes(cell));
}

export function place({ row, column }: Cell): string {
  return `row ${row}, column ${column}`;
}
