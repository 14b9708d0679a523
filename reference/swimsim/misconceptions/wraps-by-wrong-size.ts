/**
 * A coordinate wraps at the wrong size. x goes with the width and y with the height: look for a line that was
 * copied, or the two swapped.
 */

import { lands, type Move, move, wraps } from "./parts/steps";

export function moveAllObjects_swappedWrapping(...[positions, dx, dy, width, height]: Move): void {
  move([positions, dx, dy, height, width], wraps);
}

export function moveAllObjects_swappedLanding(...[positions, dx, dy, width, height]: Move): void {
  move([positions, dx, dy, height, width], lands);
}

export function moveAllObjects_widthWrapping(...[positions, dx, dy, width]: Move): void {
  move([positions, dx, dy, width, width], wraps);
}

export function moveAllObjects_widthLanding(...[positions, dx, dy, width]: Move): void {
  move([positions, dx, dy, width, width], lands);
}

export function moveAllObjects_heightWrapping(...[positions, dx, dy, , height]: Move): void {
  move([positions, dx, dy, height, height], wraps);
}

export function moveAllObjects_heightLanding(...[positions, dx, dy, , height]: Move): void {
  move([positions, dx, dy, height, height], lands);
}
