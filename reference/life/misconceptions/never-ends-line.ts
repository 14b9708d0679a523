/**
 * All the rows run together on one line. End the line after each row: inside the outer loop, after the inner
 * one.
 */

import { linesOf, print, type Render } from "./parts/pictures";

export const renderGrid: Render = (cell) => print([linesOf(cell).join("")]);
