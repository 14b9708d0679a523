/**
 * You end the line after every cell. Print a row's cells on one line, and end it once, after the inner loop.
 */

import { print, type Render, symbolsOf } from "./parts/pictures";

export const renderGrid: Render = (cell) => print(symbolsOf(cell).flat());
export const renderGrid_andEachRow: Render = (cell) =>
  print(symbolsOf(cell).flatMap((symbols) => [...symbols, ""]));
