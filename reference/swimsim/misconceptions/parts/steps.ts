import { inside } from "./cells";

export type Move = [positions: number[][], dx: number, dy: number, width: number, height: number];

/** Where a coordinate ends up, after a step along an axis of this size. */
export type Step = (at: number, step: number, size: number) => number;

export const wraps: Step = (at, step, size) => (((at + step) % size) + size) % size;

export const lands: Step = (at, step, size) => (at + step < 0 ? size - 1 : at + step < size ? at + step : 0);

/** For a mistake that is not about the edges: it says nothing of a step over one. */
export const staysInside: Step = (at, step, size) => inside(at + step, size);

export function move([positions, dx, dy, width, height]: Move, step: Step): void {
  for (const position of positions) {
    position[0] = step(position[0], dx, width);
    position[1] = step(position[1], dy, height);
  }
}
