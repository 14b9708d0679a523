/**
 * You print something between or after the cells. A row is its characters and nothing else: no spaces, commas
 * or brackets.
 */

import type { Tank } from "./parts/cells";

export function renderTank_spaces(tank: Tank): void {
  for (const row of tank) console.log(row.join(" "));
}

export function renderTank_spaceAfterEach(tank: Tank): void {
  for (const row of tank) console.log(row.join(" ") + " ");
}

export function renderTank_spaceBeforeEach(tank: Tank): void {
  for (const row of tank) console.log(" " + row.join(" "));
}

export function renderTank_spaceAtEnd(tank: Tank): void {
  for (const row of tank) console.log(row.join("") + " ");
}

export function renderTank_commas(tank: Tank): void {
  for (const row of tank) console.log(row.join());
}

export function renderTank_list(tank: Tank): void {
  for (const row of tank) console.log(`[${row.join(", ")}]`);
}

export function renderTank_array(tank: Tank): void {
  for (const row of tank) console.log(row);
}

export function renderTank_wholeArray(tank: Tank): void {
  console.log(tank);
}
