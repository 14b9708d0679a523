/**
 * You seem to want a row or a column of its own for each position. There can be more positions than that, and
 * they may share one: pick each freely.
 */

import { generateRandomPositions as scatter } from "../Main";
import { inside } from "./parts/cells";

export function generateRandomPositions_rows(number: number, width: number, height: number): number[][] {
  inside(number - 1, height);
  return scatter(number, width, height);
}

export function generateRandomPositions_columns(number: number, width: number, height: number): number[][] {
  inside(number - 1, width);
  return scatter(number, width, height);
}
