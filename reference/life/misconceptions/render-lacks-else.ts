/**
 * A cell should print exactly one character, but some of yours print none or two. Choose between # and . with
 * an if and an else.
 */

import { type Render, render } from "./parts/pictures";

export const renderGrid_noDead: Render = (cell) => render(cell, { alive: "#", dead: "" });
export const renderGrid_noAlive: Render = (cell) => render(cell, { alive: "", dead: "." });
export const renderGrid_both: Render = (cell) => render(cell, { alive: "#.", dead: "." });
