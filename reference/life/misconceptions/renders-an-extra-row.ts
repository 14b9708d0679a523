/**
 * Your loop over the rows runs once too often. The last row has an index one less than the number of rows.
 */

import { type Render, render } from "./parts/pictures";

export const renderGrid: Render = (cell) => render(cell.map((column) => [...column, 0]));
