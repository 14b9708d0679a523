import { count } from "../common/words";
import { isLargeWhole } from "../types/mismatch";
import { showBriefly, showPlace } from "../types/show";
import { elementType, isChar, isMap, isScalar, type ValueType } from "../types/value-type";
import { isCloseDouble } from "./numbers";

type AnyMap = Map<unknown, unknown>;

/** Writes a character or an enum constant in the student's language. */
type ShowLiteral = (value: unknown, type: ValueType) => string;

export interface Comparing {
  /** For doubles, where the check states one. */
  tolerance?: number;
  /** Whether each element may follow a different accepted value. */
  mix: boolean;
}

export interface Difference {
  path: number[];
  /** Of the element at that path. */
  type: ValueType;
  accepted: unknown[];
  actual: unknown;
  tolerance?: number;
}

/** Where `actual` first parts from the accepted values, or undefined if it is right. */
export function findDifference(
  accepted: unknown[],
  actual: unknown,
  type: ValueType,
  { tolerance, mix }: Comparing,
): Difference | undefined {
  const fromAll = differenceFromAll(accepted, actual, type, tolerance);
  if (fromAll || mix || accepted.length === 1) return fromAll;
  const fromEach = accepted.map((value) => differenceFromAll([value], actual, type, tolerance));
  return fromEach.includes(undefined) ? undefined : fromEach[0];
}

function differenceFromAll(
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
  const alike = accepted.filter(
    (value): value is unknown[] => Array.isArray(value) && value.length === actual.length,
  );
  if (alike.length === 0) return { path: [], type, accepted, actual, tolerance };
  for (let index = 0; index < actual.length; index++) {
    if (alike[0][index] === actual[index]) continue;
    const elements = alike.map((value) => value[index]);
    const difference = differenceFromAll(elements, actual[index], elementType(type) ?? type, tolerance);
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

/** The first key that differs, with what each map has for it. The order of keys is never judged. */
function differingEntry(
  expected: AnyMap,
  actual: AnyMap,
  type: ValueType,
  tolerance?: number,
): { key: unknown; due: unknown[]; found: unknown[] } | undefined {
  const [keyType, valueType] = type.kind === "map" ? [type.key, type.of] : [type, type];
  const spareKeys = new Set([...actual.keys()].filter((key) => !expected.has(key)));
  for (const [key, value] of expected) {
    const candidates = actual.has(key) ? [key] : [...spareKeys];
    const index = candidates.findIndex((other) => isEqual(key, other, keyType, tolerance));
    if (index < 0) return { key, due: [value], found: [] };
    const found = actual.get(candidates[index]);
    if (differenceFromAll([value], found, valueType, tolerance)) return { key, due: [value], found: [found] };
    spareKeys.delete(candidates[index]);
  }
  const [key] = spareKeys;
  return spareKeys.size > 0 ? { key, due: [], found: [actual.get(key)] } : undefined;
}

export function describeDifference(
  name: string,
  { path, type, accepted, actual, tolerance }: Difference,
  showLiteral: ShowLiteral,
): string {
  const place = showPlace(name, path);
  const [due] = accepted;
  if (isMap(due) && isMap(actual)) {
    const entry = differingEntry(due, actual, type, tolerance)!;
    const [dueValue, found] = [entry.due, entry.found].map((values) =>
      values.length > 0 ? showBriefly(values[0]) : "nothing",
    );
    return `${place} should have ${dueValue} for the key ${showBriefly(entry.key)}, but has ${found}.`;
  }
  if (Array.isArray(due) && Array.isArray(actual)) {
    return `${place} should have ${count(due.length, "element")}, but has ${actual.length}.`;
  }
  const dueValues = new Set(accepted.map((value) => showAs(type, value, showLiteral)));
  return `${place} should be ${[...dueValues].join(" or ")}, but is ${showAs(type, actual, showLiteral)}.`;
}

function showAs(type: ValueType, value: unknown, showLiteral: ShowLiteral): string {
  const isLiteral =
    type.kind === "enum" ? type.constants.includes(value as string) : isScalar(type, "char") && isChar(value);
  if (isLiteral) return showLiteral(value, type);
  // JavaScript would show zeros for the last digits, which may be the ones that differ.
  return showBriefly(isScalar(type, "int") && isLargeWhole(value) ? BigInt(value) : value);
}
