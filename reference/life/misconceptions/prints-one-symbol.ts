/**
 * You print the same character for every cell. Check your test for a living cell: it must compare what the
 * cell holds with the number 1.
 */

import { drawing } from "./parts/pictures";

export const renderGrid_dead = drawing(".", ".");
export const renderGrid_alive = drawing("#", "#");
