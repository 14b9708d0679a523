// Infers the range that a student's random positions were picked from.

import type { Name } from "./hints";

export interface Sample {
  args: [number: number, width: number, height: number];
  returned: number[][];
}

/**
 * The lowest and highest coordinate, given the size of this axis, of the other axis, and of this axis in the
 * animation.
 */
type Range = (size: number, other: number, usual: number) => [least: number, most: number];

const RANGES: [Name | undefined, Range][] = [
  [undefined, (size) => [0, size - 1]],
  ["range-one-too-large", (size) => [0, size]],
  ["range-one-too-small", (size) => [0, Math.max(0, size - 2)]],
  ["range-one-too-small", (size) => [Math.min(1, size - 1), size - 1]],
  ["range-one-too-small", (size) => [1, Math.max(1, size - 1)]],
  ["range-shifted", (size) => [1, size]],
  ["range-shifted", (size) => [-1, size - 2]],
  ["one-size-for-x-and-y", (_, other) => [0, other - 1]],
  ["picks-in-32-by-8", (_, __, usual) => [0, usual - 1]],
  ["picks-in-32-by-8", (size, _, usual) => [0, Math.min(size, usual) - 1]],
  ["sets-one-coordinate", () => [0, 0]],
];

const USUAL_SIZES = [32, 8];
/** Fewer numbers fit too many ranges. */
const MIN_SAMPLES = 100;

export function mistakeInRanges(samples: Sample[]): Name | undefined {
  const [x, y] = [0, 1].map((axis) => mistakeOnAxis(samples, axis));
  if (x === y && x === "one-size-for-x-and-y") return "swaps-x-and-y";
  if (x === y && x === "sets-one-coordinate") return undefined;
  // If y overwrites x, then x seems to depend on the height.
  return y === "sets-one-coordinate" ? y : (x ?? y);
}

/** The narrowest range that holds every coordinate, if they spread evenly over it. */
function mistakeOnAxis(samples: Sample[], axis: number): Name | undefined {
  const fits = RANGES.flatMap(([name, range]) => {
    const seen = samples.flatMap(({ args: [, ...sizes], returned }) => {
      const [least, most] = range(sizes[axis], sizes[1 - axis], USUAL_SIZES[axis]);
      const room = most - least + 1;
      return returned.map((position) => ({ room, share: (position[axis] - least + 0.5) / room }));
    });
    if (seen.length < MIN_SAMPLES || !seen.every(({ share }) => share > 0 && share < 1)) return [];
    const mean = (of: "room" | "share"): number =>
      seen.reduce((sum, each) => sum + each[of], 0) / seen.length;
    return { name, room: mean("room"), isEven: Math.abs(mean("share") - 0.5) < 0.07 };
  });
  const [narrowest] = fits.sort((a, b) => a.room - b.room);
  return narrowest?.isEven ? narrowest.name : undefined;
}

export function mistakeInCount(samples: Sample[]): Name | undefined {
  const always = (holds: (found: number, asked: number) => boolean): boolean =>
    samples.length > 1 && samples.every(({ args: [asked], returned }) => holds(returned.length, asked));
  if (always((found, asked) => found === asked + 1) || always((found, asked) => found === asked - 1))
    return "one-position-off";
  const [{ returned: first }] = samples;
  const goesBySize = [1, 2].some((at) => samples.every(({ args, returned }) => returned.length === args[at]));
  return goesBySize || (first.length > 0 && always((found) => found === first.length))
    ? "ignores-number"
    : undefined;
}
