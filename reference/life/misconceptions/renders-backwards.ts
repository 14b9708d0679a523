/** Your picture is mirrored or upside down. Row 0 is printed first, and column 0 is at its left. */

import { linesOf, print, type Render, render } from "./parts/pictures";

export const renderGrid_mirrored: Render = (cell) => render(cell.toReversed());
export const renderGrid_upsideDown: Render = (cell) => print(linesOf(cell).reverse());
export const renderGrid_both: Render = (cell) => print(linesOf(cell.toReversed()).reverse());
