/**
 * Only one row, one column or the diagonal is reached. It takes two nested loops, each with its own counter,
 * and the inner one must restart for every row.
 */

import { fill, put, render, type Tank } from "./parts/cells";

export function fillTank_row(tank: Tank, water: string): void {
  fill(tank, water, { rows: 1 });
}

export function fillTank_column(tank: Tank, water: string): void {
  fill(tank, water, { columns: 1 });
}

export function renderTank_row(tank: Tank): void {
  render(tank, { rows: 1 });
}

export function renderTank_column(tank: Tank): void {
  render(tank, { columns: 1 });
}

export function fillTank_diagonal(tank: Tank, water: string): void {
  tank.forEach((_, index) => put(tank, index, index, water));
}
