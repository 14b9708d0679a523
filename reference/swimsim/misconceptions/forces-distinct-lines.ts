/**
 * You seem to give each position a different row or column. There can be more positions than rows or columns,
 * and they may share one: pick each independently.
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
