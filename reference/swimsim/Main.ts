import { Utility } from "./Utility";

const WIDTH = 32;
const HEIGHT = 8;
const WATER = "~";
const FISH = "><(('>";
const FOOD = "*";
const HOOK = "J";
const FRAME_MILLISECONDS = 200;

/** Sets every cell of the tank to `water`. */
export function fillTank(tank: string[][], water: string): void {
  for (const row of tank) {
    for (let column = 0; column < row.length; column++) {
      row[column] = water;
    }
  }
}

/** Prints the tank, a line for each row, from the top. */
export function renderTank(tank: string[][]): void {
  for (const row of tank) {
    console.log(row.join(""));
  }
}

/** Picks `number` positions [x, y] in a tank of this size. Two of them may be the same. */
export function generateRandomPositions(number: number, width: number, height: number): number[][] {
  const positions: number[][] = [];
  for (let i = 0; i < number; i++) {
    positions.push([Utility.randomInt(width), Utility.randomInt(height)]);
  }
  return positions;
}

/** Draws `object` so that its last character is at `column`. What hangs over the left edge is left out. */
export function placeObjectInTank(object: string, tank: string[][], column: number, row: number): void {
  const firstColumn = column - (object.length - 1);
  for (let i = 0; i < object.length; i++) {
    if (firstColumn + i >= 0) {
      tank[row][firstColumn + i] = object[i];
    }
  }
}

/** Moves each position by (dx, dy). One that leaves the tank comes back at the opposite edge. */
export function moveAllObjects(
  positions: number[][],
  dx: number,
  dy: number,
  width: number,
  height: number,
): void {
  for (const position of positions) {
    position[0] = wrap(position[0] + dx, width);
    position[1] = wrap(position[1] + dy, height);
  }
}

/** Brings a coordinate into 0 … size - 1. One % is not enough, because -1 % 8 is -1. */
function wrap(coordinate: number, size: number): number {
  return ((coordinate % size) + size) % size;
}

/** Animates the tank, for ever. */
export function main(): void {
  // Each row is made separately. Filling the outer array with one row would share it between all eight.
  const tank = Array.from({ length: HEIGHT }, () => new Array<string>(WIDTH));
  const fish = generateRandomPositions(4, WIDTH, HEIGHT);
  const food = generateRandomPositions(6, WIDTH, HEIGHT);
  const hooks = generateRandomPositions(1, WIDTH, HEIGHT);

  while (true) {
    moveAllObjects(fish, 1, 0, WIDTH, HEIGHT);
    moveAllObjects(food, -1, 1, WIDTH, HEIGHT);
    moveAllObjects(hooks, 0, -1, WIDTH, HEIGHT);

    fillTank(tank, WATER);
    placeAll(FISH, tank, fish);
    placeAll(FOOD, tank, food);
    placeAll(HOOK, tank, hooks);

    renderTank(tank);
    Utility.pause(FRAME_MILLISECONDS);
    console.log("\n\n");
  }
}

function placeAll(object: string, tank: string[][], positions: number[][]): void {
  for (const [x, y] of positions) {
    placeObjectInTank(object, tank, x, y);
  }
}

if (require.main === module) {
  main();
}
