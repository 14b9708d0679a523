/** You print the numbers that the cells hold. Choose a character for each: # for 1 and . for 0. */

import { print, type Render, render, symbolsOf } from "./parts/pictures";

export const renderGrid: Render = (cell) => render(cell, { alive: "1", dead: "0" });
export const renderGrid_spaced: Render = (cell) => render(cell, { alive: "1 ", dead: "0 " });
export const renderGrid_joined: Render = (cell) =>
  print(symbolsOf(cell, { alive: "1", dead: "0" }).map((line) => line.join(" ")));
