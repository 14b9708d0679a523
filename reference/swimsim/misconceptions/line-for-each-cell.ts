/**
 * You end the line after every cell. Print a row's cells on one line, and end it once, after the inner loop.
 */

import type { Tank } from "./parts/cells";

export function renderTank(tank: Tank): void {
  for (const cell of tank.flat()) console.log(cell);
}

export function renderTank_andEachRow(tank: Tank): void {
  for (const row of tank) console.log(row.join("\n") + "\n");
}
