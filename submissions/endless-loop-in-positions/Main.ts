import { Utility } from "./Utility";

export const fillTank = (tank: string[][], water: string): void => {
  for (const line of tank) {
    for (let k = 0; k < line.length; k++) line[k] = water;
  }
};

export const renderTank = (tank: string[][]): void => {
  for (const line of tank) {
    let text = "";
    for (const cell of line) text = text + cell;
    console.log(text);
  }
};

let tries = 0;

// everything gets its own row so the fish dont overlap
export const generateRandomPositions = (number: number, width: number, height: number): number[][] => {
  const usedRows: number[] = [];
  const answer: number[][] = [];
  while (answer.length < number && tries < 1500000000) {
    tries++;
    const y = Utility.randomInt(height);
    if (usedRows.includes(y) == false) {
      usedRows.push(y);
      answer.push([Utility.randomInt(width), y]);
    }
  }
  return answer;
};

export const placeObjectInTank = (object: string, tank: string[][], column: number, row: number): void => {
  let k = object.length - 1;
  while (k >= 0 && column >= 0) {
    tank[row][column] = object[k];
    k = k - 1;
    column = column - 1;
  }
};

export const moveAllObjects = (positions: number[][], dx: number, dy: number, width: number, height: number): void => {
  for (const thing of positions) {
    thing[0] = thing[0] + dx;
    thing[1] = thing[1] + dy;
    if (thing[0] > width - 1) {
      thing[0] = 0;
    } else if (thing[0] < 0) {
      thing[0] = width - 1;
    }
    if (thing[1] > height - 1) {
      thing[1] = 0;
    } else if (thing[1] < 0) {
      thing[1] = height - 1;
    }
  }
};

export const main = (): void => {
  const tank: string[][] = [];
  while (tank.length < 8) tank.push("~".repeat(32).split(""));
  const things = [
    { look: "><(('>", dx: 1, dy: 0, at: generateRandomPositions(4, 32, 8) },
    { look: "*", dx: -1, dy: 1, at: generateRandomPositions(6, 32, 8) },
    { look: "J", dx: 0, dy: -1, at: generateRandomPositions(1, 32, 8) },
  ];
  while (true) {
    fillTank(tank, "~");
    for (const thing of things) {
      moveAllObjects(thing.at, thing.dx, thing.dy, 32, 8);
      for (const at of thing.at) placeObjectInTank(thing.look, tank, at[0], at[1]);
    }
    renderTank(tank);
    Utility.pause(200);
    console.log("\n\n\n");
  }
};
