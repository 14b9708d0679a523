/**
 * A cell should print exactly one character, but some of yours print none or two. Choose between # and . with
 * an if and an else.
 */

import { drawing } from "./parts/pictures";

export const renderGrid_noDead = drawing("#", "");
export const renderGrid_noAlive = drawing("", ".");
export const renderGrid_both = drawing("#.", ".");
