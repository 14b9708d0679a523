/**
 * You notice only a position that is exactly at or just past an edge. A longer step jumps over that value:
 * move first, then compare with < and >=.
 */

import { type Move, move } from "./parts/steps";

export function moveAllObjects(...given: Move): void {
  move(given, (at, step, size) => (at + step === size ? 0 : at + step === -1 ? size - 1 : at + step));
}

export function moveAllObjects_beforeMoving(...given: Move): void {
  move(given, (at, step, size) =>
    at === size - 1 && step > 0 ? 0 : at === 0 && step < 0 ? size - 1 : at + step,
  );
}
