/** Your picture is mirrored or upside down. Row 0 is printed first, and column 0 is at its left. */

import { render, type Tank } from "./parts/cells";

export function renderTank_mirrored(tank: Tank): void {
  render(
    tank.map((row) => row.toReversed()),
    {},
  );
}

export function renderTank_upsideDown(tank: Tank): void {
  render(tank.toReversed(), {});
}
