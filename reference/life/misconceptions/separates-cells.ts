/**
 * You print something between or after the cells. A row is its characters and nothing else: no spaces, commas
 * or brackets.
 */

import { print, type Render, symbolsOf } from "./parts/pictures";

function joining(between: string, before = "", after = ""): Render {
  return (cell) => print(symbolsOf(cell).map((symbols) => before + symbols.join(between) + after));
}

export const renderGrid_spaces = joining(" ");
export const renderGrid_spaceAfterEach = joining(" ", "", " ");
export const renderGrid_spaceBeforeEach = joining(" ", " ");
export const renderGrid_spaceAtEnd = joining("", "", " ");
export const renderGrid_tabAfterEach = joining("\t", "", "\t");
export const renderGrid_commas = joining(",");
export const renderGrid_list = joining(", ", "[", "]");
