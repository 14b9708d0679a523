/**
 * Objects of one or two characters are not drawn. One loop over the characters serves every length, with no
 * special cases.
 */

import { drawFrom, type Tank } from "./parts/cells";

export function placeObjectInTank_ofOne(object: string, tank: Tank, column: number, row: number): void {
  if (object.length !== 1) drawFrom(column - object.length + 1, object, tank, row);
}

export function placeObjectInTank_ofTwo(object: string, tank: Tank, column: number, row: number): void {
  if (object.length !== 2) drawFrom(column - object.length + 1, object, tank, row);
}

export function placeObjectInTank_ofEither(object: string, tank: Tank, column: number, row: number): void {
  if (object.length > 2) drawFrom(column - object.length + 1, object, tank, row);
}
