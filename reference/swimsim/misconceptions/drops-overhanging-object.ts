/**
 * An object that hangs over the left edge is not drawn at all. Leave out only the characters that are
 * outside, and go on with the rest.
 */

import { drawFrom, type Tank } from "./parts/cells";

export function placeObjectInTank(object: string, tank: Tank, column: number, row: number): void {
  if (column >= object.length - 1) drawFrom(column - object.length + 1, object, tank, row);
}
