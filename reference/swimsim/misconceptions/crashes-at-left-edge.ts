/**
 * Where the object hangs over the left edge, you use a column that is outside the tank. Skip each column
 * below 0, or wrap it by adding the width. A remainder of a negative number is still negative.
 */

import { drawFrom, type Tank } from "./parts/cells";

export function placeObjectInTank(object: string, tank: Tank, column: number, row: number): void {
  drawFrom(column - object.length + 1, object, tank, row);
}
