import type { ValueType } from "../assignment/signature";
import { count } from "../common/words";
import type { Notation } from "../languages/notation";
import { isChar } from "./figures";
import { showBriefly, showPlace } from "./show";

export interface Comparing {
  /** Absolute and relative. */
  tolerance: number;
  /** Whether each element may follow a different accepted value. */
  mix: boolean;
}

export interface Difference {
  path: number[];
  accepted: unknown[];
  actual: unknown;
}

/** Where `actual` first parts from the accepted values, or undefined if it is right. */
export function findDifference(
  accepted: unknown[],
  actual: unknown,
  { tolerance, mix }: Comparing,
): Difference | undefined {
  const fromAll = differenceFromAll(accepted, actual, tolerance);
  if (fromAll || mix || accepted.length === 1) return fromAll;
  const fromEach = accepted.map((value) => differenceFromAll([value], actual, tolerance));
  return fromEach.includes(undefined) ? undefined : fromEach[0];
}

function differenceFromAll(accepted: unknown[], actual: unknown, tolerance: number): Difference | undefined {
  if (!Array.isArray(actual)) {
    return accepted.some((value) => isEqual(value, actual, tolerance))
      ? undefined
      : { path: [], accepted, actual };
  }
  const alike = accepted.filter(
    (value): value is unknown[] => Array.isArray(value) && value.length === actual.length,
  );
  if (alike.length === 0) return { path: [], accepted, actual };
  for (let index = 0; index < actual.length; index++) {
    if (alike[0][index] === actual[index]) continue;
    const difference = differenceFromAll(
      alike.map((value) => value[index]),
      actual[index],
      tolerance,
    );
    if (difference) return { ...difference, path: [index, ...difference.path] };
  }
  return undefined;
}

function isEqual(expected: unknown, actual: unknown, tolerance: number): boolean {
  if (expected === actual || Object.is(expected, actual)) return true;
  if (typeof expected !== "number" || typeof actual !== "number" || !Number.isFinite(expected)) return false;
  return Math.abs(expected - actual) <= tolerance * Math.max(1, Math.abs(expected));
}

export function describeDifference(
  name: string,
  type: ValueType,
  { path, accepted, actual }: Difference,
  notation: Notation,
): string {
  const showValue = (value: unknown): string =>
    type === `char${"[]".repeat(path.length)}` && isChar(value)
      ? notation.value(value, "char")
      : showBriefly(value);
  const place = showPlace(name, path);
  if (Array.isArray(accepted[0]) && Array.isArray(actual)) {
    return `${place} should have ${count(accepted[0].length, "element")}, but has ${actual.length}.`;
  }
  return `${place} should be ${[...new Set(accepted.map(showValue))].join(" or ")}, but is ${showValue(actual)}.`;
}
