/** A step goes to the wrong coordinate. A position is [x, y]: dx belongs to index 0 and dy to index 1. */

import { type Move, move, staysInside } from "./parts/steps";

export function moveAllObjects(...[positions, dx, dy, width, height]: Move): void {
  move([positions, dy, dx, width, height], staysInside);
}

export function moveAllObjects_dxTwice(...[positions, dx, , width, height]: Move): void {
  move([positions, dx, dx, width, height], staysInside);
}

export function moveAllObjects_dyTwice(...[positions, , dy, width, height]: Move): void {
  move([positions, dy, dy, width, height], staysInside);
}
