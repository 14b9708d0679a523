/** Each line repeats the rows before it. Start with an empty string for every row. */

import type { Tank } from "./parts/cells";

export function renderTank(tank: Tank): void {
  tank.forEach((_, row) =>
    console.log(
      tank
        .slice(0, row + 1)
        .flat()
        .join(""),
    ),
  );
}
