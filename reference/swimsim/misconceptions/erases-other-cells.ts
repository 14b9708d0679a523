/**
 * You change cells that the object does not cover. Leave clearing the tank to fillTank, or each object wipes
 * out those before it.
 */

import { drawFrom, fill, type Tank } from "./parts/cells";

export function placeObjectInTank(object: string, tank: Tank, column: number, row: number): void {
  fill(tank, "~", {});
  drawFrom(column - object.length + 1, object, tank, row);
}

export function placeObjectInTank_ofItsRow(object: string, tank: Tank, column: number, row: number): void {
  tank[row].fill("~");
  drawFrom(column - object.length + 1, object, tank, row);
}
