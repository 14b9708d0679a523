// Small patterns, each with what it becomes in one generation. A "/" ends a row.

import type { Place } from "./grids";
import type { Pattern } from "./patterns";

export type Example = [before: Pattern, after: Pattern];

function examples(table: Record<string, string>): Example[] {
  return Object.entries(table).map(([before, after]) => [before.split("/"), after.split("/")]);
}

// The four rules, each with every number of neighbours that it covers. Only the middle cell is judged. Its result is
// the same even if cells are updated in place, in any direction, so that mistake fails only its own check.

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

/** The middle cell of an example, once it has been framed. */
export const MIDDLE: Place = [2, 2];

/** The number of living neighbours of an example's middle cell. */
export function aroundMiddle([top, middle, bottom]: Pattern): number {
  return [...(top + middle[0] + middle[2] + bottom)].filter((each) => each === "#").length;
}

/** Each looks the same upside down, but loses that symmetry if its cells are updated in place. */
export const SYMMETRIC = examples({
  "##./.#./.##": "##./.../.##",
  "#../###/..#": "#../#.#/..#",
  "##./###/.##": "#.#/.../#.#",
});
