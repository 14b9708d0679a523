/**
 * Where the object hangs over the left edge, its first characters get a column below 0. Test each column
 * before you use it, and skip or wrap it. A remainder of a negative number is still negative.
 */

import { drawFrom, type Tank } from "./parts/cells";

export function placeObjectInTank(object: string, tank: Tank, column: number, row: number): void {
  drawFrom(column - object.length + 1, object, tank, row);
}
