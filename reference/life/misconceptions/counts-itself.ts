/** You count the cell itself along with its neighbours. Leave out the middle of the 3 by 3 square. */

import { counting } from "./parts/counts";
import { using } from "./parts/generations";

export const countNeighbors = counting(() => true);
export const nextGeneration = using(countNeighbors);
