/**
 * Your picture has its columns and rows swapped. A printed line is one row, so the outer loop goes over the
 * rows, but the column is still the first index.
 */

import { square, transposed } from "./parts/cells";
import { type Render, render } from "./parts/pictures";

export const renderGrid: Render = (cell) => render(transposed(cell));
export const renderGrid_onlyIndexes: Render = (cell) => render(transposed(square(cell)));
