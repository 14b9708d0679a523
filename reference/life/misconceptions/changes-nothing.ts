/**
 * You return the same cells that you were given. Check that your loops store each cell's new state in the new
 * grid, and that it is the new grid that you return.
 */

import type { Generation } from "./parts/generations";

export const nextGeneration: Generation = (cell) => cell;
