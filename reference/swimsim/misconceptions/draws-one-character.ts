/**
 * Only one cell changes, or every cell gets the same character. Both the column and the index into the object
 * must advance with your loop.
 */

import { drawFrom, put, type Tank } from "./parts/cells";

export function placeObjectInTank_first(object: string, tank: Tank, column: number, row: number): void {
  put(tank, row, column, object[0]);
}

export function placeObjectInTank_last(object: string, tank: Tank, column: number, row: number): void {
  put(tank, row, column, object[object.length - 1]);
}

export function placeObjectInTank_firstAtStart(
  object: string,
  tank: Tank,
  column: number,
  row: number,
): void {
  put(tank, row, column - object.length + 1, object[0]);
}

export function placeObjectInTank_repeated(object: string, tank: Tank, column: number, row: number): void {
  drawFrom(column - object.length + 1, object[0].repeat(object.length), tank, row);
}

export function placeObjectInTank_whole(object: string, tank: Tank, column: number, row: number): void {
  put(tank, row, column, object);
}
