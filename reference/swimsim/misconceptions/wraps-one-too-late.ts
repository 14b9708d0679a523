/**
 * A position can end up one past the last column or row. The last one is the size minus 1, so the size itself
 * is already outside.
 */

import { type Move, move, wraps } from "./parts/steps";

export function moveAllObjects_testing(...given: Move): void {
  move(given, (at, step, size) => (at + step > size ? 0 : at + step < 0 ? size - 1 : at + step));
}

export function moveAllObjects_subtracting(...given: Move): void {
  move(given, (at, step, size) =>
    at + step > size ? at + step - size : at + step < 0 ? at + step + size : at + step,
  );
}

export function moveAllObjects_comingBack(...given: Move): void {
  move(given, (at, step, size) => (at + step < 0 ? size : wraps(at, step, size)));
}

export function moveAllObjects_both(...given: Move): void {
  move(given, (at, step, size) => (at + step < 0 ? size : at + step > size ? 0 : at + step));
}

export function moveAllObjects_dividing(...given: Move): void {
  move(given, (at, step, size) => wraps(at, step, size + 1));
}
