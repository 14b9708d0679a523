/** You have the two characters the wrong way round. A living cell holds 1, and is printed as #. */

import { type Render, render } from "./parts/pictures";

export const renderGrid: Render = (cell) => render(cell, { alive: ".", dead: "#" });
