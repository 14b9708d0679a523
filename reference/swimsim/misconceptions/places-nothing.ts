/**
 * placeObjectInTank leaves the tank as it was. Assign each character to its cell of the given tank, not to a
 * copy.
 */

import type { Tank } from "./parts/cells";

export function placeObjectInTank(object: string, tank: Tank): void {
  // Whatever it draws on, it is not the given tank.
}
