/** Indexed as cell[column][row]. A student's may have any shape. */
export type Grid = number[][];

export const ALIVE_COLOUR = "#ff5a4e";
export const DEAD_COLOUR = "#14307a";
