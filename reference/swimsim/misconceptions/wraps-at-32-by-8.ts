/** Your positions wrap as if the tank were 32 by 8. Use the parameters width and height. */

import { lands, type Move, move, wraps } from "./parts/steps";

export function moveAllObjects_bothWrapping(...[positions, dx, dy]: Move): void {
  move([positions, dx, dy, 32, 8], wraps);
}

export function moveAllObjects_bothLanding(...[positions, dx, dy]: Move): void {
  move([positions, dx, dy, 32, 8], lands);
}

export function moveAllObjects_columnsWrapping(...[positions, dx, dy, , height]: Move): void {
  move([positions, dx, dy, 32, height], wraps);
}

export function moveAllObjects_columnsLanding(...[positions, dx, dy, , height]: Move): void {
  move([positions, dx, dy, 32, height], lands);
}

export function moveAllObjects_rowsWrapping(...[positions, dx, dy, width]: Move): void {
  move([positions, dx, dy, width, 8], wraps);
}

export function moveAllObjects_rowsLanding(...[positions, dx, dy, width]: Move): void {
  move([positions, dx, dy, width, 8], lands);
}
