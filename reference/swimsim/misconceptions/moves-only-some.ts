/**
 * Some positions are not moved. The loop must cover all of them, from index 0 to the last, and must not
 * return early.
 */

import { type Move, move, staysInside } from "./parts/steps";

export function moveAllObjects_first(...[positions, dx, dy, width, height]: Move): void {
  move([positions.slice(0, 1), dx, dy, width, height], staysInside);
}

export function moveAllObjects_firstTwo(...[positions, dx, dy, width, height]: Move): void {
  move([positions.slice(0, 2), dx, dy, width, height], staysInside);
}

export function moveAllObjects_firstFour(...[positions, dx, dy, width, height]: Move): void {
  move([positions.slice(0, 4), dx, dy, width, height], staysInside);
}

export function moveAllObjects_firstSix(...[positions, dx, dy, width, height]: Move): void {
  move([positions.slice(0, 6), dx, dy, width, height], staysInside);
}

export function moveAllObjects_butFirst(...[positions, dx, dy, width, height]: Move): void {
  move([positions.slice(1), dx, dy, width, height], staysInside);
}

export function moveAllObjects_butLast(...[positions, dx, dy, width, height]: Move): void {
  move([positions.slice(0, -1), dx, dy, width, height], staysInside);
}
