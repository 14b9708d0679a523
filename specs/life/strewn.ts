// Grids that differ with the seed, so that a table of one seed's answers is no use under another.

import type { Example } from "./examples";
import { framed, type Grid, type Place } from "./grids";
import type { Pattern } from "./patterns";

export const CENTRE: Place = [5, 5];

/**
 * A 3×3 pattern in the centre of a square grid. The ten bits of `stray` are lone cells along the top and the
 * bottom. They all die, and are too far off to change anything else.
 */
export function strewn(pattern: Pattern, stray = 0): Grid {
  const lineOf = (bits: number): string => [0, 1, 2, 3, 4].map((bit) => ".#"[(bits >> bit) & 1]).join(".");
  const gap = [".........", "........."];
  return framed([
    lineOf(stray),
    ...gap,
    ...pattern.map((line) => `...${line}...`),
    ...gap,
    lineOf(stray >> 5),
  ]);
}

/** A side of three living cells gives birth beyond it, unless the edge is there. */
export function keepsToItself([[top, middle, bottom]]: Example): boolean {
  return ![top, bottom, ...[0, 2].map((at) => top[at] + middle[at] + bottom[at])].includes("###");
}
