/** You always fill with the same character. Use the one in the parameter water. */

import { fill, type Tank } from "./parts/cells";

export function fillTank(tank: Tank): void {
  fill(tank, "~", {});
}

export function fillTank_withSpaces(tank: Tank): void {
  fill(tank, " ", {});
}
