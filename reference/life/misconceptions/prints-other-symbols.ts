/**
 * You print characters of your own choice. It must be exactly # for a living cell and a full stop for a dead
 * one.
 */

import { drawing } from "./parts/pictures";

export const renderGrid_space = drawing("#", " ");
export const renderGrid_dash = drawing("#", "-");
export const renderGrid_underscore = drawing("#", "_");
export const renderGrid_zero = drawing("#", "0");
export const renderGrid_comma = drawing("#", ",");
export const renderGrid_smallOForDead = drawing("#", "o");
export const renderGrid_middleDot = drawing("#", "·");
export const renderGrid_star = drawing("*", ".");
export const renderGrid_starAndSpace = drawing("*", " ");
export const renderGrid_starAndDash = drawing("*", "-");
export const renderGrid_x = drawing("X", ".");
export const renderGrid_xAndSpace = drawing("X", " ");
export const renderGrid_xAndDash = drawing("X", "-");
export const renderGrid_xAndO = drawing("X", "O");
export const renderGrid_smallX = drawing("x", ".");
export const renderGrid_o = drawing("O", ".");
export const renderGrid_oAndSpace = drawing("O", " ");
export const renderGrid_smallO = drawing("o", ".");
export const renderGrid_at = drawing("@", ".");
export const renderGrid_one = drawing("1", ".");
export const renderGrid_block = drawing("█", ".");
export const renderGrid_blockAndSpace = drawing("█", " ");
