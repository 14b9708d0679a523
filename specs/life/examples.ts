// Small patterns, each with what it becomes in one generation. A "/" ends a row.

import type { Pattern } from "./patterns";

export type Example = [before: Pattern, after: Pattern];

function examples(table: Record<string, string>): Example[] {
  return Object.entries(table).map(([before, after]) => [before.split("/"), after.split("/")]);
}

// The four rules, each with every number of neighbours that it covers. Only the middle cell is judged.
// In these it fares the same even if cells are updated one after another, from whichever corner, so that
// mistake is left to its own check.

export const BIRTH = examples({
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

export const SURVIVAL = examples({
  ".#./##./...": "##./##./...",
  "##./.#./...": "##./##./...",
  "##./##./...": "##./##./...",
  "#.#/##./...": "#../##./...",
});

export const LONELINESS = examples({
  ".../.#./...": ".../.../...",
  ".#./.#./...": ".../.../...",
  "#../.#./...": ".../.../...",
});

export const OVERCROWDING = examples({
  ".#./###/.#.": "###/#.#/###",
  "#.#/###/...": "#.#/#.#/.#.",
  "###/###/...": "#.#/#.#/.#.",
  "###/###/.#.": "#.#/.../###",
  "###/###/##.": "#.#/.../#.#",
  "###/###/###": "#.#/.../#.#",
});

/** Each looks the same upside down, and no longer does once its cells are updated one after another. */
export const SYMMETRIC = examples({
  "##./.#./.##": "##./.../.##",
  "#../###/..#": "#../#.#/..#",
  "##./###/.##": "#.#/.../#.#",
});
