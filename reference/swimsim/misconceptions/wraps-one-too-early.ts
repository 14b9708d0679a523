/**
 * A position wraps while it is still inside the tank, or comes back one cell too far in. 0 and the size minus
 * 1 are both inside.
 */

import { inside } from "./parts/cells";
import { lands, type Move, move, wraps } from "./parts/steps";

export function moveAllObjects_farEdge(...given: Move): void {
  move(given, (at, step, size) => (at + step >= size - 1 ? 0 : lands(at, step, size)));
}

export function moveAllObjects_nearEdge(...given: Move): void {
  move(given, (at, step, size) => (at + step <= 0 ? size - 1 : lands(at, step, size)));
}

export function moveAllObjects_both(...given: Move): void {
  move(given, (at, step, size) => (at + step <= 0 ? size - 1 : at + step >= size - 1 ? 0 : at + step));
}

export function moveAllObjects_adding(...given: Move): void {
  move(given, (at, step, size) => (at + step <= 0 ? at + step + size : wraps(at, step, size)));
}

export function moveAllObjects_dividing(...given: Move): void {
  move(given, (at, step, size) => inside(wraps(at, step, size - 1) || 0, size));
}

export function moveAllObjects_comingBackAt1(...given: Move): void {
  move(given, (at, step, size) => (at + step >= size ? 1 : lands(at, step, size)));
}
