export type Tank = string[][];

/** The rows and columns that a pair of loops reaches. Omitted bounds are correct. */
export interface Area {
  top?: number;
  left?: number;
  rows?: number;
  columns?: number;
}

/** JavaScript allows an index outside an array, and Java does not. Throwing represents whatever happens next. */
export function inside(index: number, size: number): number {
  if (index < 0 || index >= size) throw new RangeError("outside the tank");
  return index;
}

export function get(tank: Tank, row: number, column: number): string {
  return tank[inside(row, tank.length)][inside(column, tank[0].length)];
}

export function put(tank: Tank, row: number, column: number, character: string): void {
  tank[inside(row, tank.length)][inside(column, tank[0].length)] = character;
}

export function fill(tank: Tank, water: string, area: Area): void {
  const { top = 0, left = 0, rows = tank.length, columns = tank[0].length } = area;
  for (let row = top; row < rows; row++) {
    for (let column = left; column < columns; column++) put(tank, row, column, water);
  }
}

export function render(tank: Tank, area: Area, cellAt = get): void {
  const { top = 0, left = 0, rows = tank.length, columns = tank[0].length } = area;
  for (let row = top; row < rows; row++) {
    let line = "";
    for (let column = left; column < columns; column++) line += cellAt(tank, row, column);
    console.log(line);
  }
}

export function drawFrom(first: number, object: string, tank: Tank, row: number): void {
  [...object].forEach((character, index) => put(tank, row, first + index, character));
}

/** Draws a right-justified object, with `columnFor` deciding where each character goes, if anywhere. */
export function drawThrough(
  columnFor: (column: number, width: number) => number | undefined,
  [object, tank, column, row]: Placement,
): void {
  [...object].forEach((character, index) => {
    const target = columnFor(column - object.length + 1 + index, tank[0].length);
    if (target !== undefined) put(tank, row, target, character);
  });
}

export type Placement = [object: string, tank: Tank, column: number, row: number];
