// Grids that vary with the seed, so that hard-coded answers for one seed do not work for another.

import type { Example } from "./examples";
import { framed, type Grid, type Place } from "./grids";
import type { Pattern } from "./patterns";

export const CENTRE: Place = [5, 5];

/**
 * A 3×3 pattern in the centre of a square grid. The ten bits of `noise` add lone cells along the top and bottom.
 * They all die, and are too far away to affect anything else.
 */
export function withNoise(pattern: Pattern, noise = 0): Grid {
  const lineOf = (bits: number): string => [0, 1, 2, 3, 4].map((bit) => ".#"[(bits >> bit) & 1]).join(".");
  const gap = [".........", "........."];
  return framed([
    lineOf(noise),
    ...gap,
    ...pattern.map((line) => `...${line}...`),
    ...gap,
    lineOf(noise >> 5),
  ]);
}

/** Whether the example stays within its 3×3 square. A side of three living cells causes a birth outside it. */
export function staysInsideSquare([[top, middle, bottom]]: Example): boolean {
  return ![top, bottom, ...[0, 2].map((at) => top[at] + middle[at] + bottom[at])].includes("###");
}
