/**
 * A position stops at the edge, or turns around there. It should keep going, and come back in at the opposite
 * edge.
 */

import { type Move, move } from "./parts/steps";

export function moveAllObjects(...given: Move): void {
  move(given, (at, step, size) => Math.max(0, Math.min(size - 1, at + step)));
}

export function moveAllObjects_staying(...given: Move): void {
  move(given, (at, step, size) => (at + step < 0 || at + step >= size ? at : at + step));
}

export function moveAllObjects_bouncing(...given: Move): void {
  move(given, (at, step, size) => (at + step < 0 || at + step >= size ? at - step : at + step));
}

export function moveAllObjects_reflecting(...given: Move): void {
  move(given, (at, step, size) => Math.abs(at + step) % size);
}
