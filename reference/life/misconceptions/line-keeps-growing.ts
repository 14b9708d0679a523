/** Each line repeats the rows before it. Start with an empty string for every row. */

import { linesOf, print, type Render } from "./parts/pictures";

export const renderGrid: Render = (cell) =>
  print(linesOf(cell).map((_, row, lines) => lines.slice(0, row + 1).join("")));
