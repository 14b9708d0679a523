// Small patterns, each with what it becomes in one generation. A "/" ends a row.

import type { Place } from "./grids";
import type { Pattern } from "./patterns";

export type Example = [before: Pattern, after: Pattern];

function examples(table: Record<string, string>): Example[] {
  return Object.entries(table).map(([before, after]) => [before.split("/"), after.split("/")]);
}

// The four rules, each with every number of neighbours that it covers. Only the middle cell is judged.
// In these it fares the same even if cells are updated one after another, from whichever corner, so that
// mistake is left to its own check.

const BIRTH = examples({
  "##./#../...": "##./##./...",
  ".../.../...": ".../.../...",
  "#../.../...": ".../.../...",
  "#.#/.../...": ".../.../...",
  ".#./#../...": ".../.../...",
  "#.#/.../#.#": ".../.../...",
  ".#./#.#/.#.": ".#./#.#/.#.",
  "###/#.#/...": "#.#/#.#/...",
  "###/#.#/.#.": "#.#/#.#/.#.",
  "###/#.#/##.": "#.#/..#/##.",
  "###/#.#/###": "#.#/.../#.#",
});

const SURVIVAL = examples({
  ".#./##./...": "##./##./...",
  "##./.#./...": "##./##./...",
  "##./##./...": "##./##./...",
  "#.#/##./...": "#../##./...",
});

const LONELINESS = examples({
  ".../.#./...": ".../.../...",
  ".#./.#./...": ".../.../...",
  "#../.#./...": ".../.../...",
});

const OVERCROWDING = examples({
  ".#./###/.#.": "###/#.#/###",
  "#.#/###/...": "#.#/#.#/.#.",
  "###/###/...": "#.#/#.#/.#.",
  "###/###/.#.": "#.#/.../###",
  "###/###/##.": "#.#/.../#.#",
  "###/###/###": "#.#/.../#.#",
});

export const RULES = { birth: BIRTH, survival: SURVIVAL, loneliness: LONELINESS, overcrowding: OVERCROWDING };

export type Rule = keyof typeof RULES;

/** Of an example with an edge round it. */
export const MIDDLE: Place = [2, 2];

/** How many # an example has, apart from its middle. */
export function aroundMiddle([top, middle, bottom]: Pattern): number {
  return [...(top + middle[0] + middle[2] + bottom)].filter((each) => each === "#").length;
}

/** Each looks the same upside down, and no longer does once its cells are updated one after another. */
export const SYMMETRIC = examples({
  "##./.#./.##": "##./.../.##",
  "#../###/..#": "#../#.#/..#",
  "##./###/.##": "#.#/.../#.#",
});
