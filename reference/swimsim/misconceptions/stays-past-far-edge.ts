/**
 * A position that leaves by the right or the bottom edge stays outside. Once it reaches the width or the
 * height, it must come back at the other side.
 */

import { type Move, move } from "./parts/steps";

export function moveAllObjects(...given: Move): void {
  move(given, (at, step, size) => (at + step < 0 ? at + step + size : at + step));
}
