import { Utility } from "./Utility";

export function fillTank(tank: string[][], water: string): void {
  for (let i = 0; i < 8; i++) {
    for (let j = 0; j < 32; j++) {
      tank[i][j] = water;
    }
  }
}

export function renderTank(tank: string[][]): void {
  for (let i = 0; i < tank.length; i++) {
    console.log(tank[i].join(" "));
  }
}

export function generateRandomPositions(number: number, width: number, height: number): number[][] {
  let p = [];
  for (let i = 0; i < number; i++) {
    p.push([Utility.randomInt(width + 1), Utility.randomInt(height)]);
  }
  return p;
}

export function placeObjectInTank(object: string, tank: string[][], column: number, row: number): void {
  tank[row][column] = object; // why is the row too long??
}

export function moveAllObjects(positions: number[][], dx: number, dy: number, width: number, height: number): void {
  // ran out of time
}

export function main(): void {
  let tank: string[][] = [[], [], [], [], [], [], [], []];
  fillTank(tank, "~");
  renderTank(tank);
}

main();
