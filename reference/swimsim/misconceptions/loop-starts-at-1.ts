/** A loop misses the first row or column. Indexes start at 0, not at 1. */

import { fill, render, type Tank } from "./parts/cells";

export function fillTank_both(tank: Tank, water: string): void {
  fill(tank, water, { top: 1, left: 1 });
}

export function fillTank_rows(tank: Tank, water: string): void {
  fill(tank, water, { top: 1 });
}

export function fillTank_columns(tank: Tank, water: string): void {
  fill(tank, water, { left: 1 });
}

export function renderTank_both(tank: Tank): void {
  render(tank, { top: 1, left: 1 });
}

export function renderTank_rows(tank: Tank): void {
  render(tank, { top: 1 });
}

export function renderTank_columns(tank: Tank): void {
  render(tank, { left: 1 });
}
