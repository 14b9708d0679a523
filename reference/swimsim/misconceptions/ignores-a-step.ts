/**
 * The move does not use both parameters. x must change by exactly dx and y by exactly dy, whatever they are:
 * 0, negative or more than 1.
 */

import { type Move, move, staysInside } from "./parts/steps";

export function moveAllObjects_dy(...[positions, dx, , width, height]: Move): void {
  move([positions, dx, 0, width, height], staysInside);
}

export function moveAllObjects_dx(...[positions, , dy, width, height]: Move): void {
  move([positions, 0, dy, width, height], staysInside);
}

export function moveAllObjects_both(...[positions, , , width, height]: Move): void {
  move([positions, 1, 0, width, height], staysInside);
}

export function moveAllObjects_alwaysRight(...[positions, , dy, width, height]: Move): void {
  move([positions, 1, dy, width, height], staysInside);
}

export function moveAllObjects_length(...[positions, dx, dy, width, height]: Move): void {
  move([positions, Math.sign(dx), Math.sign(dy), width, height], staysInside);
}

export function moveAllObjects_eitherOr(...[positions, dx, dy, width, height]: Move): void {
  move([positions, dx, dx === 0 ? dy : 0, width, height], staysInside);
}

export function moveAllObjects_twice(...[positions, dx, dy, width, height]: Move): void {
  move([positions, 2 * dx, 2 * dy, width, height], staysInside);
}
