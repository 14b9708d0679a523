import { count } from "../common/words";
import { isLargeWhole } from "../types/mismatch";
import { showBriefly, showPlace } from "../types/show";
import { elementType, isChar, isMap, isScalar, type ValueType } from "../types/value-type";
import { isCloseDouble } from "./numbers";

type AnyMap = Map<unknown, unknown>;

/** Writes a character or an enum constant in the student's language. */
type ShowLiteral = (value: unknown, type: ValueType) => string;

export interface ValueOptions {
  /** For doubles, if the check sets one. */
  tolerance?: number;
  /** Whether each element may match a different accepted value. */
  mix: boolean;
}

export interface Difference {
  path: number[];
  /** The type and the values are those of the element at `path`. */
  type: ValueType;
  accepted: unknown[];
  actual: unknown;
  tolerance?: number;
}

/** The first place where `actual` differs from the accepted values, or undefined if it is right. */
export function findDifference(
  accepted: unknown[],
  actual: unknown,
  type: ValueType,
  { tolerance, mix }: ValueOptions,
): Difference | undefined {
  const inElement = findElementDifference(accepted, actual, type, tolerance);
  if (inElement || mix || accepted.length === 1) return inElement;
  const fromEach = accepted.map((value) => findElementDifference([value], actual, type, tolerance));
  return fromEach.includes(undefined) ? undefined : fromEach[0];
}

/** The first element that matches none of the accepted values. */
function findElementDifference(
  accepted: unknown[],
  actual: unknown,
  declared: ValueType,
  tolerance?: number,
): Difference | undefined {
  const type = declared.kind === "nullable" ? declared.of : declared;
  if (!Array.isArray(actual)) {
    return accepted.some((value) => isEqual(value, actual, type, tolerance))
      ? undefined
      : { path: [], type, accepted, actual, tolerance };
  }
  const sameLength = accepted.filter(
    (value): value is unknown[] => Array.isArray(value) && value.length === actual.length,
  );
  if (sameLength.length === 0) return { path: [], type, accepted, actual, tolerance };
  for (let index = 0; index < actual.length; index++) {
    if (sameLength[0][index] === actual[index]) continue;
    const elements = sameLength.map((value) => value[index]);
    const difference = findElementDifference(elements, actual[index], elementType(type) ?? type, tolerance);
    if (difference) return { ...difference, path: [index, ...difference.path] };
  }
  return undefined;
}

function isEqual(expected: unknown, actual: unknown, type: ValueType, tolerance?: number): boolean {
  if (expected === actual || Object.is(expected, actual)) return true;
  if (isMap(expected) && isMap(actual)) return !differingEntry(expected, actual, type, tolerance);
  if (isLargeWhole(expected) && isLargeWhole(actual) && BigInt(expected) === BigInt(actual)) return true;
  const areNumbers = typeof expected === "number" && typeof actual === "number";
  return isScalar(type, "double") && areNumbers && isCloseDouble(expected, actual, tolerance);
}

/** The first key that differs, with each map's value for it (an empty list if it has none). The order of keys is ignored. */
function differingEntry(
  expected: AnyMap,
  actual: AnyMap,
  type: ValueType,
  tolerance?: number,
): { key: unknown; expected: unknown[]; actual: unknown[] } | undefined {
  const [keyType, valueType] = type.kind === "map" ? [type.key, type.of] : [type, type];
  const extraKeys = new Set([...actual.keys()].filter((key) => !expected.has(key)));
  for (const [key, value] of expected) {
    // A double as a key may match only within the tolerance.
    const candidates = actual.has(key) ? [key] : [...extraKeys];
    const index = candidates.findIndex((other) => isEqual(key, other, keyType, tolerance));
    if (index < 0) return { key, expected: [value], actual: [] };
    const actualValue = actual.get(candidates[index]);
    if (findElementDifference([value], actualValue, valueType, tolerance))
      return { key, expected: [value], actual: [actualValue] };
    extraKeys.delete(candidates[index]);
  }
  const [key] = extraKeys;
  return extraKeys.size > 0 ? { key, expected: [], actual: [actual.get(key)] } : undefined;
}

export function describeDifference(
  name: string,
  { path, type, accepted, actual, tolerance }: Difference,
  showLiteral: ShowLiteral,
): string {
  const place = showPlace(name, path);
  const [expected] = accepted;
  if (isMap(expected) && isMap(actual)) {
    const entry = differingEntry(expected, actual, type, tolerance)!;
    const [expectedText, actualText] = [entry.expected, entry.actual].map((values) =>
      values.length > 0 ? showBriefly(values[0]) : "nothing",
    );
    return `${place} should have ${expectedText} for the key ${showBriefly(entry.key)}, but has ${actualText}.`;
  }
  if (Array.isArray(expected) && Array.isArray(actual)) {
    return `${place} should have ${count(expected.length, "element")}, but has ${actual.length}.`;
  }
  const acceptedTexts = new Set(accepted.map((value) => showAs(type, value, showLiteral)));
  return `${place} should be ${[...acceptedTexts].join(" or ")}, but is ${showAs(type, actual, showLiteral)}.`;
}

function showAs(type: ValueType, value: unknown, showLiteral: ShowLiteral): string {
  const isLiteral =
    type.kind === "enum" ? type.constants.includes(value as string) : isScalar(type, "char") && isChar(value);
  if (isLiteral) return showLiteral(value, type);
  // JavaScript would show zeros for the last digits, which may be the ones that differ.
  return showBriefly(isScalar(type, "int") && isLargeWhole(value) ? BigInt(value) : value);
}
