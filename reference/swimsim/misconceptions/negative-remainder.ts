/**
 * A position that leaves by the left or the top edge stays negative. % does not fix that, since -1 % 8 is
 * -1: add the size, or test for less than 0.
 */

import { type Move, move } from "./parts/steps";

export function moveAllObjects(...given: Move): void {
  move(given, (at, step, size) => (at + step) % size);
}
