/**
 * Your object is drawn back to front. If you go leftwards from the column, take its characters from the end
 * too: its last character belongs at the column.
 */

import { drawFrom, type Tank } from "./parts/cells";

export function placeObjectInTank(object: string, tank: Tank, column: number, row: number): void {
  drawFrom(column - object.length + 1, [...object].reverse().join(""), tank, row);
}

export function placeObjectInTank_fromColumn(object: string, tank: Tank, column: number, row: number): void {
  drawFrom(column, [...object].reverse().join(""), tank, row);
}
