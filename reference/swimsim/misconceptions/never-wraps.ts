/**
 * A position that leaves the tank stays outside. After the step, bring x and y back in, at all four edges.
 */

import { type Move, move } from "./parts/steps";

export function moveAllObjects(...given: Move): void {
  move(given, (at, step) => at + step);
}
