/**
 * At the left edge you draw from column 0 with the object's first character. Its last character must stay at
 * the column, so it is the first characters that do not fit.
 */

import { drawFrom, type Tank } from "./parts/cells";

export function placeObjectInTank(object: string, tank: Tank, column: number, row: number): void {
  drawFrom(Math.max(0, column - object.length + 1), object, tank, row);
}

export function placeObjectInTank_cutAtColumn(object: string, tank: Tank, column: number, row: number): void {
  drawFrom(Math.max(0, column - object.length + 1), object.slice(0, column + 1), tank, row);
}
