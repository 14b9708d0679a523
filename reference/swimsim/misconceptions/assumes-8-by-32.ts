/**
 * Your loops assume the animation's 8 rows or 32 columns, but a tank can have any size. Use the array's
 * lengths.
 */

import { fill, render, type Tank } from "./parts/cells";

export function fillTank_both(tank: Tank, water: string): void {
  fill(tank, water, { rows: 8, columns: 32 });
}

export function fillTank_rows(tank: Tank, water: string): void {
  fill(tank, water, { rows: 8 });
}

export function fillTank_columns(tank: Tank, water: string): void {
  fill(tank, water, { columns: 32 });
}

export function renderTank_both(tank: Tank): void {
  render(tank, { rows: 8, columns: 32 });
}

export function renderTank_rows(tank: Tank): void {
  render(tank, { rows: 8 });
}

export function renderTank_columns(tank: Tank): void {
  render(tank, { columns: 32 });
}
