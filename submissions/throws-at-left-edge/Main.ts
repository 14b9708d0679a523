import { Utility } from "./Utility";

type Tank = string[][];
const FISH = "><(('>";

function setCell(tank: Tank, x: number, y: number, value: string) {
  if (x < 0 || x >= tank[y].length) {
    throw new RangeError("column " + x + " is outside the tank");
  }
  tank[y][x] = value;
}

function fillTank(tank: Tank, water: string) {
  for (let y = 0; y < tank.length; y++)
    for (let x = 0; x < tank[y].length; x++) setCell(tank, x, y, water);
}

function renderTank(tank: Tank) {
  console.log(tank.map((line) => line.join("")).join("\n"));
}

function generateRandomPositions(count: number, width: number, height: number) {
  return Array.from({ length: count }, () => [Utility.randomInt(width), Utility.randomInt(height)]);
}

function placeObjectInTank(object: string, tank: Tank, column: number, row: number) {
  const first = column - (object.length - 1);
  object.split("").forEach((letter, i) => setCell(tank, first + i, row, letter));
}

function wrap(n: number, max: number) {
  if (n < 0) return n + max;
  if (n >= max) return n - max;
  return n;
}

function moveAllObjects(positions: number[][], dx: number, dy: number, width: number, height: number) {
  for (const pos of positions) {
    pos[0] = wrap(pos[0] + dx, width);
    pos[1] = wrap(pos[1] + dy, height);
  }
}

function main() {
  const tank: Tank = [...Array(8)].map(() => Array(32).fill(" "));
  const fish = generateRandomPositions(4, 32, 8);
  const food = generateRandomPositions(6, 32, 8);
  const [hook] = generateRandomPositions(1, 32, 8);
  for (;;) {
    moveAllObjects(fish, 1, 0, 32, 8);
    moveAllObjects(food, -1, 1, 32, 8);
    moveAllObjects([hook], 0, -1, 32, 8);
    fillTank(tank, "~");
    for (const f of fish) {
      if (f[0] < 5) f[0] = 5; // otherwise it crashes
      placeObjectInTank(FISH, tank, f[0], f[1]);
    }
    for (const f of food) placeObjectInTank("*", tank, f[0], f[1]);
    placeObjectInTank("J", tank, hook[0], hook[1]);
    renderTank(tank);
    Utility.pause(200);
    console.log("");
  }
}

export { fillTank, renderTank, generateRandomPositions, placeObjectInTank, moveAllObjects, main };
