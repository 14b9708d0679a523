/**
 * You assume that every object is the fish, or is six characters long. Use the parameter object, and its
 * length.
 */

import { drawFrom, type Tank } from "./parts/cells";

export function placeObjectInTank(object: string, tank: Tank, column: number, row: number): void {
  drawFrom(column - 5, "><(('>", tank, row);
}

export function placeObjectInTank_ofItsLength(object: string, tank: Tank, column: number, row: number): void {
  drawFrom(column - 5, object, tank, row);
}

export function placeObjectInTank_orOneCharacter(
  object: string,
  tank: Tank,
  column: number,
  row: number,
): void {
  drawFrom(object.length === 1 ? column : column - 5, object, tank, row);
}
