/**
 * fillTank leaves the tank as it was. If you have written it, you are filling a new array or a loop's copy of
 * a cell: assign to tank[row][column] itself.
 */

import type { Tank } from "./parts/cells";

export function fillTank(tank: Tank): void {
  // Whatever it fills, it is not the given tank.
}
