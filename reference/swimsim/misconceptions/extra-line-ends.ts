/**
 * You print an empty line with the rows. End each row once, after its cells: println and console.log end the
 * line by themselves.
 */

import { render, type Tank } from "./parts/cells";

export function renderTank(tank: Tank): void {
  for (const row of tank) console.log(row.join("") + "\n");
}

export function renderTank_first(tank: Tank): void {
  console.log();
  render(tank, {});
}
