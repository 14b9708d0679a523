/**
 * The first or the last character of your object is missing. Its indexes run from 0 to length - 1: look at
 * where your loop starts and stops.
 */

import { drawFrom, type Tank } from "./parts/cells";

export function placeObjectInTank_first(object: string, tank: Tank, column: number, row: number): void {
  drawFrom(column - object.length + 2, object.slice(1), tank, row);
}

export function placeObjectInTank_last(object: string, tank: Tank, column: number, row: number): void {
  drawFrom(column - object.length + 1, object.slice(0, -1), tank, row);
}

export function placeObjectInTank_lastAndShifted(
  object: string,
  tank: Tank,
  column: number,
  row: number,
): void {
  drawFrom(column - object.length + 2, object.slice(0, -1), tank, row);
}
