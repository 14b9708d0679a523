/**
 * A loop stops one short, and misses the last row or column. With <, the bound is the length itself, not the
 * length minus 1.
 */

import { fill, render, type Tank } from "./parts/cells";

export function fillTank_both(tank: Tank, water: string): void {
  fill(tank, water, { rows: tank.length - 1, columns: tank[0].length - 1 });
}

export function fillTank_rows(tank: Tank, water: string): void {
  fill(tank, water, { rows: tank.length - 1 });
}

export function fillTank_columns(tank: Tank, water: string): void {
  fill(tank, water, { columns: tank[0].length - 1 });
}

export function renderTank_both(tank: Tank): void {
  render(tank, { rows: tank.length - 1, columns: tank[0].length - 1 });
}

export function renderTank_rows(tank: Tank): void {
  render(tank, { rows: tank.length - 1 });
}

export function renderTank_columns(tank: Tank): void {
  render(tank, { columns: tank[0].length - 1 });
}
