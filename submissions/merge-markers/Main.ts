import { Utility } from "./Utility";

export function fillTank(tank: string[][], water: string): void {
  for (const row of tank) {
<<<<<<< HEAD
    row.fill(water);
=======
    for (let i = 0; i < row.length; i++) row[i] = water;
>>>>>>> origin/main
  }
}

export function renderTank(tank: string[][]): void {
  for (const row of tank) console.log(row.join(""));
}

// TODO my partner is doing the rest
