/**
 * Your count is always 0. Check that your loops run, that your test for a living cell can be true, and that
 * you return the variable that you add to.
 */

import type { Count } from "./parts/counts";

export const countNeighbors: Count = () => 0;
