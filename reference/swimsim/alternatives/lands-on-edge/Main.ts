export * from "../../Main";

/** A position that leaves the tank lands on the opposite edge itself, however long its step was. */
export function moveAllObjects(
  positions: number[][],
  dx: number,
  dy: number,
  width: number,
  height: number,
): void {
  for (const position of positions) {
    position[0] = comeBack(position[0] + dx, width);
    position[1] = comeBack(position[1] + dy, height);
  }
}

function comeBack(coordinate: number, size: number): number {
  if (coordinate < 0) return size - 1;
  return coordinate < size ? coordinate : 0;
}
