/**
 * You print something between or after the cells. A row is its characters and nothing else: no spaces, commas
 * or brackets.
 */

import type { Grid } from "./parts/cells";
import { print, type Render, symbolsOf } from "./parts/pictures";

function printJoined(cell: Grid, between: string, before = "", after = ""): void {
  print(symbolsOf(cell).map((symbols) => before + symbols.join(between) + after));
}

export const renderGrid_spaces: Render = (cell) => printJoined(cell, " ");
export const renderGrid_spaceAfterEach: Render = (cell) => printJoined(cell, " ", "", " ");
export const renderGrid_spaceBeforeEach: Render = (cell) => printJoined(cell, " ", " ");
export const renderGrid_spaceAtEnd: Render = (cell) => printJoined(cell, "", "", " ");
export const renderGrid_tabAfterEach: Render = (cell) => printJoined(cell, "\t", "", "\t");
export const renderGrid_commas: Render = (cell) => printJoined(cell, ",");
export const renderGrid_list: Render = (cell) => printJoined(cell, ", ", "[", "]");
