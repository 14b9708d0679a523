/**
 * Your object starts at the column; it should end there. Work out from its length where its first character
 * goes.
 */

import { drawFrom, type Tank } from "./parts/cells";

export function placeObjectInTank(object: string, tank: Tank, column: number, row: number): void {
  drawFrom(column, object, tank, row);
}
