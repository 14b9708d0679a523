/**
 * The characters beyond the left edge land in the wrong cells. Leave them out, or add the tank's width to
 * their column and keep their row: column -1 is the last one.
 */

import { drawThrough, type Placement, put, type Tank } from "./parts/cells";

export function placeObjectInTank_oneShort(...placement: Placement): void {
  drawThrough((x, width) => (x < 0 ? x + width - 1 : x), placement);
}

export function placeObjectInTank_inLastColumn(...placement: Placement): void {
  drawThrough((x, width) => (x < 0 ? width - 1 : x), placement);
}

export function placeObjectInTank_byHeight(...placement: Placement): void {
  drawThrough((x) => (x < 0 ? x + placement[1].length : x), placement);
}

export function placeObjectInTank_by32(...placement: Placement): void {
  drawThrough((x) => (x < 0 ? x + 32 : x), placement);
}

export function placeObjectInTank_piledUp(object: string, tank: Tank, column: number, row: number): void {
  [...object].reverse().forEach((character, back) => put(tank, row, Math.max(0, column - back), character));
}

export function placeObjectInTank_reflected(object: string, tank: Tank, column: number, row: number): void {
  [...object].reverse().forEach((character, back) => put(tank, row, Math.abs(column - back), character));
}

export function placeObjectInTank_reflectedFirst(...placement: Placement): void {
  drawThrough(Math.abs, placement);
}

export function placeObjectInTank_rowAbove(object: string, tank: Tank, column: number, row: number): void {
  [...object].forEach((character, index) => {
    const x = column - object.length + 1 + index;
    if (x < 0) put(tank, row - 1, x + tank[0].length, character);
    else put(tank, row, x, character);
  });
}
