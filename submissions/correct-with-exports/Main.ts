import { Utility } from "./Utility";

const WIDTH = 32;
const HEIGHT = 8;

/**
 * Copies the water character into every position in the tank.
 */
export function fillTank(tank: string[][], water: string): void {
  for (let row = 0; row < tank.length; row++) {
    for (let col = 0; col < tank[row].length; col++) {
      tank[row][col] = water;
    }
  }
}

/**
 * Prints the tank.
 */
export function renderTank(tank: string[][]): void {
  for (const row of tank) {
    console.log(row.join(""));
  }
}

export function generateRandomPositions(number: number, width: number, height: number): number[][] {
  const positions: number[][] = [];
  for (let i = 0; i < number; i++) {
    positions.push([Utility.randomInt(width), Utility.randomInt(height)]);
  }
  return positions;
}

/**
 * The tail shows up on the right side when it doesn't fit.
 */
export function placeObjectInTank(object: string, tank: string[][], column: number, row: number): void {
  let col = column;
  for (let i = object.length - 1; i >= 0; i--) {
    tank[row][col] = object[i];
    col--;
    if (col < 0) col = tank[row].length - 1;
  }
}

export function moveAllObjects(positions: number[][], dx: number, dy: number, width: number, height: number): void {
  for (const position of positions) {
    position[0] = (position[0] + dx + width) % width;
    position[1] = (position[1] + dy + height) % height;
  }
}

export function main(): void {
  const tank: string[][] = [];
  for (let i = 0; i < HEIGHT; i++) tank.push(new Array(WIDTH));

  const fish = generateRandomPositions(4, WIDTH, HEIGHT);
  const food = generateRandomPositions(6, WIDTH, HEIGHT);
  const hook = generateRandomPositions(1, WIDTH, HEIGHT);

  while (true) {
    moveAllObjects(fish, 1, 0, WIDTH, HEIGHT);
    moveAllObjects(food, -1, 1, WIDTH, HEIGHT);
    moveAllObjects(hook, 0, -1, WIDTH, HEIGHT);

    fillTank(tank, "~");
    for (const [x, y] of fish) placeObjectInTank("><(('>", tank, x, y);
    for (const [x, y] of food) placeObjectInTank("*", tank, x, y);
    placeObjectInTank("J", tank, hook[0][0], hook[0][1]);

    renderTank(tank);
    Utility.pause(200);
    console.log("\n\n");
  }
}
