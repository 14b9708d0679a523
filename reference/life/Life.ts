import { Utility } from "./Utility";

/** Indexed as cell[column][row]. */
type Grid = number[][];

const DEAD = 0;
const ALIVE = 1;

export function scatter(columns: number, rows: number): Grid {
  return withDeadEdges(columns, rows, () => Utility.randomInt(2));
}

export function countNeighbors(cell: Grid, column: number, row: number): number {
  let living = 0;
  for (let x = column - 1; x <= column + 1; x++) {
    for (let y = row - 1; y <= row + 1; y++) living += cell[x][y];
  }
  return living - cell[column][row];
}

export function nextGeneration(cell: Grid): Grid {
  return withDeadEdges(cell.length, cell[0].length, (column, row) => {
    const neighbors = countNeighbors(cell, column, row);
    const survives = cell[column][row] === ALIVE && neighbors === 2;
    return survives || neighbors === 3 ? ALIVE : DEAD;
  });
}

export function renderGrid(cell: Grid): void {
  for (let row = 0; row < cell[0].length; row++) {
    console.log(cell.map((column) => (column[row] === ALIVE ? "#" : ".")).join(""));
  }
}

function withDeadEdges(columns: number, rows: number, inner: (column: number, row: number) => number): Grid {
  const grid = Array.from({ length: columns }, () => new Array<number>(rows).fill(DEAD));
  for (let column = 1; column < columns - 1; column++) {
    for (let row = 1; row < rows - 1; row++) grid[column][row] = inner(column, row);
  }
  return grid;
}
