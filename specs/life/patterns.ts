// Known patterns, drawn as renderGrid prints them: a line for each row, # for alive and . for dead.

export type Pattern = readonly string[];

export const BLOCK: Pattern = ["##", "##"];

export const BLINKER: Pattern = ["...", "###", "..."];

/** What the blinker is in every other generation. */
export const UPRIGHT_BLINKER: Pattern = [".#.", ".#.", ".#."];

/** It moves one cell right and one down in four generations. */
export const GLIDER: Pattern = [".#.", "..#", "###"];

/** It repeats every 30 generations, each time sending a glider right and down. */
export const GOSPER_GUN: Pattern = [
  "........................#...........",
  "......................#.#...........",
  "............##......##............##",
  "...........#...#....##............##",
  "##........#.....#...##..............",
  "##........#...#.##....#.#...........",
  "..........#.....#.......#...........",
  "...........#...#....................",
  "............##......................",
];

/** A grid, as cell[column][row], that is dead but for the pattern, whose top left corner is at (left, top). */
export function gridWith(
  pattern: Pattern,
  columns: number,
  rows: number,
  left: number,
  top: number,
): number[][] {
  return Array.from({ length: columns }, (_, column) =>
    Array.from({ length: rows }, (_, row) => (pattern[row - top]?.[column - left] === "#" ? 1 : 0)),
  );
}
