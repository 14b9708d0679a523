import { elementType, isMap, shapeOf, type ValueType } from "../assignment/value-type";
import { count } from "../common/words";
import type { Notation } from "../languages/notation";
import { isChar } from "./figures";
import { showBriefly, showPlace } from "./show";

export const DEFAULT_TOLERANCE = 1e-9;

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
  tolerance: number;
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
      : { path: [], accepted, actual, tolerance };
  }
  const alike = accepted.filter(
    (value): value is unknown[] => Array.isArray(value) && value.length === actual.length,
  );
  if (alike.length === 0) return { path: [], accepted, actual, tolerance };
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
  if (isMap(expected) && isMap(actual)) return differingKeys(expected, actual, tolerance).length === 0;
  return typeof expected === "number" && typeof actual === "number" && isClose(expected, actual, tolerance);
}

function isClose(expected: number, actual: number, tolerance: number): boolean {
  return (
    Number.isFinite(expected) && Math.abs(expected - actual) <= tolerance * Math.max(1, Math.abs(expected))
  );
}

/** The order of a map's keys is never judged. */
function differingKeys(
  expected: Map<unknown, unknown>,
  actual: Map<unknown, unknown>,
  tolerance: number,
): unknown[] {
  return [...new Set([...expected.keys(), ...actual.keys()])].filter(
    (key) =>
      expected.has(key) !== actual.has(key) ||
      differenceFromAll([expected.get(key)], actual.get(key), tolerance),
  );
}

export function describeDifference(
  name: string,
  type: ValueType,
  { path, accepted, actual, tolerance }: Difference,
  notation: Notation,
): string {
  const leafType = path.reduce((outer) => elementType(outer) ?? outer, type);
  const shape = shapeOf(leafType);
  const isLiteral = (value: unknown): boolean =>
    shape.kind === "enum" ? shape.constants.includes(value as string) : leafType === "char" && isChar(value);
  const showValue = (value: unknown): string =>
    isLiteral(value) ? notation.value(value, leafType) : showBriefly(value);
  const place = showPlace(name, path);
  const [due] = accepted;
  if (isMap(due) && isMap(actual)) {
    const [key] = differingKeys(due, actual, tolerance);
    const [dueValue, found] = [due, actual].map((map) =>
      map.has(key) ? showBriefly(map.get(key)) : "nothing",
    );
    return `${place} should have ${dueValue} for the key ${showBriefly(key)}, but has ${found}.`;
  }
  if (Array.isArray(accepted[0]) && Array.isArray(actual)) {
    return `${place} should have ${count(accepted[0].length, "element")}, but has ${actual.length}.`;
  }
  return `${place} should be ${[...new Set(accepted.map(showValue))].join(" or ")}, but is ${showValue(actual)}.`;
}
