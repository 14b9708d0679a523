/** You print the numbers that the cells hold. Choose a character for each: # for 1 and . for 0. */

import { drawing, print, type Render, symbolsOf } from "./parts/pictures";

export const renderGrid = drawing("1", "0");
export const renderGrid_spaced = drawing("1 ", "0 ");
export const renderGrid_joined: Render = (cell) =>
  print(symbolsOf(cell, { alive: "1", dead: "0" }).map((line) => line.join(" ")));
