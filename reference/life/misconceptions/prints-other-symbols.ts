/**
 * You print characters of your own choice. It must be exactly # for a living cell and a full stop for a dead
 * one.
 */

import { type Render, render } from "./parts/pictures";

export const renderGrid_space: Render = (cell) => render(cell, { alive: "#", dead: " " });
export const renderGrid_dash: Render = (cell) => render(cell, { alive: "#", dead: "-" });
export const renderGrid_underscore: Render = (cell) => render(cell, { alive: "#", dead: "_" });
export const renderGrid_zero: Render = (cell) => render(cell, { alive: "#", dead: "0" });
export const renderGrid_comma: Render = (cell) => render(cell, { alive: "#", dead: "," });
export const renderGrid_smallOForDead: Render = (cell) => render(cell, { alive: "#", dead: "o" });
export const renderGrid_middleDot: Render = (cell) => render(cell, { alive: "#", dead: "·" });
export const renderGrid_star: Render = (cell) => render(cell, { alive: "*", dead: "." });
export const renderGrid_starAndSpace: Render = (cell) => render(cell, { alive: "*", dead: " " });
export const renderGrid_starAndDash: Render = (cell) => render(cell, { alive: "*", dead: "-" });
export const renderGrid_x: Render = (cell) => render(cell, { alive: "X", dead: "." });
export const renderGrid_xAndSpace: Render = (cell) => render(cell, { alive: "X", dead: " " });
export const renderGrid_xAndDash: Render = (cell) => render(cell, { alive: "X", dead: "-" });
export const renderGrid_xAndO: Render = (cell) => render(cell, { alive: "X", dead: "O" });
export const renderGrid_smallX: Render = (cell) => render(cell, { alive: "x", dead: "." });
export const renderGrid_o: Render = (cell) => render(cell, { alive: "O", dead: "." });
export const renderGrid_oAndSpace: Render = (cell) => render(cell, { alive: "O", dead: " " });
export const renderGrid_smallO: Render = (cell) => render(cell, { alive: "o", dead: "." });
export const renderGrid_at: Render = (cell) => render(cell, { alive: "@", dead: "." });
export const renderGrid_one: Render = (cell) => render(cell, { alive: "1", dead: "." });
export const renderGrid_block: Render = (cell) => render(cell, { alive: "█", dead: "." });
export const renderGrid_blockAndSpace: Render = (cell) => render(cell, { alive: "█", dead: " " });
