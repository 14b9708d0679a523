/**
 * At a corner only one coordinate comes back. x and y can leave in the same step, so their tests must not be
 * joined by else.
 */

import { lands, type Move, wraps } from "./parts/steps";

export function moveAllObjects_wrapping(...[positions, dx, dy, width, height]: Move): void {
  for (const position of positions) {
    const [x, y] = position;
    position[0] = wraps(x, dx, width);
    position[1] = position[0] === x + dx ? wraps(y, dy, height) : y + dy;
  }
}

export function moveAllObjects_landing(...[positions, dx, dy, width, height]: Move): void {
  for (const position of positions) {
    const [x, y] = position;
    position[0] = lands(x, dx, width);
    position[1] = position[0] === x + dx ? lands(y, dy, height) : y + dy;
  }
}
