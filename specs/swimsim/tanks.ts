// The tanks that the checks are made of. None is empty or jagged: the handout does not say what then happens.

import { type Arbitrary, fc } from "plumbline";

export type Tank = string[][];

export interface Size {
  width: number;
  height: number;
}

export const between = (min: number, max: number): Arbitrary<number> => fc.integer({ min, max });

/** Mostly small, so that failures are easy to read. They may be wide, tall or square. */
export const sizes: Arbitrary<Size> = fc.oneof(
  { weight: 4, arbitrary: fc.record({ width: between(1, 8), height: between(1, 8) }) },
  { weight: 1, arbitrary: fc.record({ width: between(9, 40), height: between(1, 12) }) },
);

/** The smallest of each shape, the animation's, and larger ones both ways round. */
export const EDGE_SIZES: Size[] = [
  [1, 1],
  [2, 1],
  [1, 2],
  [2, 2],
  [3, 2],
  [2, 3],
  [32, 8],
  [45, 12],
  [3, 40],
].map(([width, height]) => ({ width, height }));

/** Fills the tank by repeating `pattern`. If its length differs from the width, adjacent rows differ too. */
export function tankOf({ width, height }: Size, pattern: string): Tank {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => pattern[(row * width + column) % pattern.length]),
  );
}

export function textOf(characters: string, minLength: number, maxLength = minLength): Arbitrary<string> {
  return fc.string({ unit: fc.constantFrom(...characters), minLength, maxLength, size: "max" });
}

/** The most positions that the handout asks of a tank: 20, and no more than half of its cells. */
export function maxPositions({ width, height }: Size): number {
  return Math.max(1, Math.min(20, Math.floor((width * height) / 2)));
}
