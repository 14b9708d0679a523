/**
 * A character that belongs in the first or the last column is left out. Both are inside the tank: look at
 * whether your test needs an equals sign.
 */

import { drawThrough, type Placement } from "./parts/cells";

export function placeObjectInTank_first(...placement: Placement): void {
  drawThrough((x) => (x > 0 ? x : undefined), placement);
}

export function placeObjectInTank_last(...placement: Placement): void {
  drawThrough((x, width) => (x >= 0 && x < width - 1 ? x : undefined), placement);
}
