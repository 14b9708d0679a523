/**
 * You print an empty line before or between the rows. End each row once, after its cells: a call that prints
 * a whole line ends it by itself.
 */

import { linesOf, print, type Render } from "./parts/pictures";

export const renderGrid: Render = (cell) => print(linesOf(cell).map((line) => `${line}\n`));
export const renderGrid_first: Render = (cell) => print(["", ...linesOf(cell)]);
export const renderGrid_beforeEach: Render = (cell) => print(linesOf(cell).map((line) => `\n${line}`));
