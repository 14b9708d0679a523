/**
 * No cell of your result is ever alive. Check that each count is right and is taken in the given grid, not
 * the empty new one, and that living cells are stored in the grid that you return, whose columns must be
 * separate arrays.
 */

import { blank } from "./parts/cells";
import type { Generation } from "./parts/generations";

export const nextGeneration: Generation = (cell) => blank(cell.length, cell[0].length);
