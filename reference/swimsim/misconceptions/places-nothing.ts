/**
 * placeObjectInTank leaves the tank as it was. If you have written it, check that each character is assigned
 * to its cell of the given tank, not to a copy.
 */

import type { Tank } from "./parts/cells";

export function placeObjectInTank(object: string, tank: Tank): void {
  // Whatever it draws on, it is not the given tank.
}
