/**
 * You print the same character for every cell. Check your test for a living cell: it must compare what the
 * cell holds with the number 1.
 */

import { type Render, render } from "./parts/pictures";

export const renderGrid_dead: Render = (cell) => render(cell, { alive: ".", dead: "." });
export const renderGrid_alive: Render = (cell) => render(cell, { alive: "#", dead: "#" });
