/**
 * A position moves the opposite way. Add dx and dy as they are: their signs already give the direction, and y
 * grows downwards.
 */

import { type Move, move, staysInside } from "./parts/steps";

export function moveAllObjects(...[positions, dx, dy, width, height]: Move): void {
  move([positions, -dx, -dy, width, height], staysInside);
}

export function moveAllObjects_x(...[positions, dx, dy, width, height]: Move): void {
  move([positions, -dx, dy, width, height], staysInside);
}

export function moveAllObjects_y(...[positions, dx, dy, width, height]: Move): void {
  move([positions, dx, -dy, width, height], staysInside);
}

export function moveAllObjects_unsigned(...[positions, dx, dy, width, height]: Move): void {
  move([positions, Math.abs(dx), Math.abs(dy), width, height], staysInside);
}
