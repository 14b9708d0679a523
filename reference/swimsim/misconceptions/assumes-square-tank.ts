/**
 * Both of your loops run to the same length, which works only for a square tank. There are tank.length rows,
 * and tank[row].length cells in a row.
 */

import { fill, render, type Tank } from "./parts/cells";

export function fillTank_byHeight(tank: Tank, water: string): void {
  fill(tank, water, { columns: tank.length });
}

export function fillTank_byWidth(tank: Tank, water: string): void {
  fill(tank, water, { rows: tank[0].length });
}

export function renderTank_byHeight(tank: Tank): void {
  render(tank, { columns: tank.length });
}

export function renderTank_byWidth(tank: Tank): void {
  render(tank, { rows: tank[0].length });
}
