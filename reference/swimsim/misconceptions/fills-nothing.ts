/**
 * fillTank leaves the tank as it was. A new array, or a loop's copy of a cell, is not the caller's tank:
 * assign to tank[row][column] itself.
 */

import type { Tank } from "./parts/cells";

export function fillTank(tank: Tank): void {
  // Whatever it fills, it is not the given tank.
}
