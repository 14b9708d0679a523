/**
 * All the rows run together on one line. End the line after each row: inside the outer loop, after the inner
 * one.
 */

import type { Tank } from "./parts/cells";

export function renderTank(tank: Tank): void {
  console.log(tank.flat().join(""));
}
