export * from "../../Life";

/** Instead of counting each cell's neighbours, each living cell adds to a tally in the nine cells around it. */
export function nextGeneration(cell: number[][]): number[][] {
  const tally = cell.map((column) => column.map(() => 0));
  for (let column = 1; column < cell.length - 1; column++) {
    for (let row = 1; row < cell[0].length - 1; row++) {
      if (cell[column][row] === 0) continue;
      for (const dx of [-1, 0, 1]) for (const dy of [-1, 0, 1]) tally[column + dx][row + dy]++;
    }
  }
  return tally.map((tallies, column) =>
    tallies.map((living, row) => {
      const isInner = column > 0 && column < cell.length - 1 && row > 0 && row < tallies.length - 1;
      return isInner && (living === 3 || (living === 4 && cell[column][row] === 1)) ? 1 : 0;
    }),
  );
}

/** Picks a random state for every cell, row by row, and then clears the edges. */
export function scatter(columns: number, rows: number): number[][] {
  const cell = Array.from({ length: columns }, (): number[] => []);
  for (let row = 0; row < rows; row++) {
    for (const column of cell) column.push(Math.round(Math.random()));
  }
  for (const column of cell) column[0] = column[rows - 1] = 0;
  cell[0].fill(0);
  cell[columns - 1].fill(0);
  return cell;
}
