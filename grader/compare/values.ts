import { isLargeWhole } from "../types/mismatch";
import { isScalar, isSorted, type ValueType } from "../types/value-type";
import { ANY, isDate, isMap, isRecord, isSet, type Step, typeAt, typeOfValue } from "../types/values";
import { Handle, Unordered } from "../types/wire";
import { isCloseDouble } from "./numbers";

/** A float has about seven digits, and a few operations cost one or two. */
const FLOAT_TOLERANCE = 1e-5;

export interface ValueOptions {
  /** For doubles, if the check sets one. */
  tolerance?: number;
  /** Whether each element may match a different accepted value. */
  mix?: boolean;
  /** Whether the outermost array's elements may come in any order. */
  anyOrder?: boolean;
}

export interface Difference {
  path: Step[];
  /** The type and the values are those of the element at `path`. */
  type: ValueType;
  accepted: unknown[];
  actual: unknown;
  /** For a collection that is not compared by position: its first entry that has no partner. */
  entry?: UnmatchedEntry;
}

/** Each side has the entry's value, or an empty list if it lacks the entry. Only a map's entry has a key. */
export interface UnmatchedEntry {
  key?: unknown;
  expected: unknown[];
  actual: unknown[];
}

/** The first place where `actual` differs from the accepted values, or undefined if it is right. */
export function findDifference(
  accepted: unknown[],
  actual: unknown,
  type: ValueType,
  { tolerance, mix, anyOrder }: ValueOptions,
): Difference | undefined {
  const right = anyOrder
    ? accepted.map((each) => (Array.isArray(each) ? Unordered.from(each) : each))
    : accepted;
  const inElement = findElementDifference(right, actual, type, tolerance);
  if (inElement || mix || right.length === 1) return inElement;
  const fromEach = right.map((value) => findElementDifference([value], actual, type, tolerance));
  return fromEach.includes(undefined) ? undefined : fromEach[0];
}

/** The first element that matches none of the accepted values. */
function findElementDifference(
  accepted: unknown[],
  actual: unknown,
  declared: ValueType,
  tolerance?: number,
): Difference | undefined {
  const type = typeOfValue(accepted[0], declared);
  const alike = accepted.filter((value) => hasSameParts(value, actual)) as Record<Step, unknown>[];
  if (alike.length === 0) {
    const differences = accepted.map((value) => compareWhole(value, actual, type, tolerance));
    return differences.includes(undefined) ? undefined : { ...differences[0]!, accepted };
  }
  const parts = actual as Record<Step, unknown>;
  const steps = Array.isArray(actual) ? actual.keys() : new Set([...alike, parts].flatMap(Object.keys));
  for (const step of steps) {
    const partOf = (value: Record<Step, unknown>): unknown =>
      Object.hasOwn(value, step) ? value[step] : undefined;
    if (partOf(alike[0]) === partOf(parts)) continue;
    const difference = findElementDifference(alike.map(partOf), partOf(parts), typeAt(type, step), tolerance);
    if (difference) return { ...difference, path: [step, ...difference.path] };
  }
  return undefined;
}

/** Whether two values can be compared element by element, or field by field. */
function hasSameParts(expected: unknown, actual: unknown): boolean {
  if (!Array.isArray(expected)) return isRecord(expected) && isRecord(actual);
  return Array.isArray(actual) && expected.length === actual.length && !(expected instanceof Unordered);
}

function compareWhole(
  expected: unknown,
  actual: unknown,
  type: ValueType,
  tolerance?: number,
): Difference | undefined {
  const difference = { path: [], type, accepted: [expected], actual };
  const isEqual = (first: unknown, second: unknown, partType: ValueType): boolean =>
    first === second || !findElementDifference([first], second, partType, tolerance);

  const areMaps = isMap(expected) && isMap(actual);
  const areBags =
    (isSet(expected) && isSet(actual)) || (expected instanceof Unordered && Array.isArray(actual));
  if (!areMaps && !areBags) return isSameLeaf(expected, actual, type, tolerance) ? undefined : difference;

  const entry = areMaps
    ? unmatchedEntry(expected, actual, type, isEqual)
    : unmatchedElement([...(expected as unknown[])], [...(actual as unknown[])], type, isEqual);
  if (entry) return { ...difference, entry };
  const keysOf = (value: unknown): unknown[] => [...(value as Set<unknown>).keys()];
  const keyType = type.kind === "map" ? type.key : innerOf(type);
  const isInOrder =
    !isSorted(type) || isEqual(keysOf(expected), keysOf(actual), { kind: "array", of: keyType });
  return isInOrder ? undefined : difference;
}

function isSameLeaf(expected: unknown, actual: unknown, type: ValueType, tolerance?: number): boolean {
  if (expected === actual || Object.is(expected, actual)) return true;
  // Objects are in different guests, and are compared by calling their methods.
  if (expected instanceof Handle) return actual instanceof Handle;
  if (isDate(expected)) return isDate(actual) && Object.is(expected.getTime(), actual.getTime());
  if (isLargeWhole(expected) && isLargeWhole(actual) && BigInt(expected) === BigInt(actual)) return true;
  if (typeof expected !== "number" || typeof actual !== "number") return false;
  if (isScalar(type, "float")) return isCloseDouble(expected, actual, tolerance ?? FLOAT_TOLERANCE);
  const mayBeRounded = isScalar(type, "double", "number") || type.kind === "any";
  return mayBeRounded && isCloseDouble(expected, actual, tolerance);
}

type IsEqual = (expected: unknown, actual: unknown, type: ValueType) => boolean;

function innerOf(type: ValueType): ValueType {
  return "of" in type ? type.of : ANY;
}

function unmatchedElement(
  expected: unknown[],
  unmatched: unknown[],
  type: ValueType,
  isEqual: IsEqual,
): UnmatchedEntry | undefined {
  for (const element of expected) {
    const same = unmatched.indexOf(element);
    const index = same >= 0 ? same : unmatched.findIndex((other) => isEqual(element, other, innerOf(type)));
    if (index < 0) return { expected: [element], actual: [] };
    unmatched.splice(index, 1);
  }
  return unmatched.length > 0 ? { expected: [], actual: [unmatched[0]] } : undefined;
}

function unmatchedEntry(
  expected: Map<unknown, unknown>,
  actual: Map<unknown, unknown>,
  type: ValueType,
  isEqual: IsEqual,
): UnmatchedEntry | undefined {
  const keyType = type.kind === "map" ? type.key : ANY;
  const extraKeys = new Set([...actual.keys()].filter((key) => !expected.has(key)));
  for (const [key, value] of expected) {
    // A key that is a double or has parts may be equal without being the same.
    const candidates = actual.has(key)
      ? [key]
      : [...extraKeys].filter((other) => isEqual(key, other, keyType));
    if (candidates.length === 0) return { key, expected: [value], actual: [] };
    const index = candidates.findIndex((other) => isEqual(value, actual.get(other), innerOf(type)));
    if (index < 0) return { key, expected: [value], actual: [actual.get(candidates[0])] };
    extraKeys.delete(candidates[index]);
  }
  const [key] = extraKeys;
  return extraKeys.size > 0 ? { key, expected: [], actual: [actual.get(key)] } : undefined;
}
