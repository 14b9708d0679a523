export * from "../../Main";

/** What hangs over the left edge appears at the right end of the same row. */
export function placeObjectInTank(object: string, tank: string[][], column: number, row: number): void {
  const width = tank[row].length;
  const firstColumn = column - (object.length - 1);
  for (let i = 0; i < object.length; i++) {
    tank[row][(firstColumn + i + width) % width] = object[i];
  }
}
