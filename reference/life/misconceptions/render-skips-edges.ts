/**
 * Your loops leave out a column or a row at the edge. The picture shows the whole grid, from index 0 to the
 * last, dead edges included.
 */

import { type Render, render } from "./parts/pictures";

export const renderGrid_all: Render = (cell) =>
  render(cell, { left: 1, top: 1, right: cell.length - 2, bottom: cell[0].length - 2 });
export const renderGrid_first: Render = (cell) => render(cell, { left: 1, top: 1 });
export const renderGrid_last: Render = (cell) =>
  render(cell, { right: cell.length - 2, bottom: cell[0].length - 2 });
export const renderGrid_left: Render = (cell) => render(cell, { left: 1 });
export const renderGrid_top: Render = (cell) => render(cell, { top: 1 });
export const renderGrid_right: Render = (cell) => render(cell, { right: cell.length - 2 });
export const renderGrid_bottom: Render = (cell) => render(cell, { bottom: cell[0].length - 2 });
export const renderGrid_columns: Render = (cell) => render(cell, { left: 1, right: cell.length - 2 });
export const renderGrid_rows: Render = (cell) => render(cell, { top: 1, bottom: cell[0].length - 2 });
