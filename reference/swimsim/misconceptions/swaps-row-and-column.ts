/**
 * Rows and columns are swapped. The tank is tank[row][column]: the first index goes down, and the second
 * across.
 */

import { drawFrom, fill, get, put, render, type Tank } from "./parts/cells";

export function fillTank(tank: Tank, water: string): void {
  fill(tank, water, { rows: tank[0].length, columns: tank.length });
}

export function renderTank(tank: Tank): void {
  render(tank, {}, (_, row, column) => get(tank, column, row));
}

export function renderTank_boundsOnly(tank: Tank): void {
  render(tank, { rows: tank[0].length, columns: tank.length });
}

export function placeObjectInTank(object: string, tank: Tank, column: number, row: number): void {
  [...object].forEach((character, index) => put(tank, column - object.length + 1 + index, row, character));
}

export function placeObjectInTank_asParameters(
  object: string,
  tank: Tank,
  column: number,
  row: number,
): void {
  drawFrom(row - object.length + 1, object, tank, column);
}
