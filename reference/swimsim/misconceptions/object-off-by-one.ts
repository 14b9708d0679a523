/**
 * Your object is one column off. Its last character has the index length - 1, and goes exactly at the column:
 * try your formula on an object of one character.
 */

import { drawFrom, type Tank } from "./parts/cells";

export function placeObjectInTank_left(object: string, tank: Tank, column: number, row: number): void {
  drawFrom(column - object.length, object, tank, row);
}

export function placeObjectInTank_right(object: string, tank: Tank, column: number, row: number): void {
  drawFrom(column - object.length + 2, object, tank, row);
}
