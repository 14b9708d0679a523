// Whether a value has a type, and where it does not.

import { Callback } from "./callback";
import { show, showBriefly, showPlace, type Wording } from "./show";
import { formatType, type ScalarName, type ValueType } from "./value-type";
import { isChar, isDate, isMap, isRecord, isSet, mapLeaves, optionFor, type Step, typeAt } from "./values";
import { Handle, Opaque } from "./wire";

interface ScalarRule {
  accepts: (value: unknown) => boolean;
  description: string;
}

const WHOLE: ScalarRule = { accepts: Number.isSafeInteger, description: "a whole number" };
const NUMBER: ScalarRule = { accepts: (value) => typeof value === "number", description: "a number" };
const TEXT: ScalarRule = { accepts: (value) => typeof value === "string", description: "a string" };

const SCALARS: Record<ScalarName, ScalarRule> = {
  ...{ byte: WHOLE, short: WHOLE, int: WHOLE, float: NUMBER, double: NUMBER, number: NUMBER },
  ...{ String: TEXT, Scanner: TEXT, PrintStream: TEXT },
  long: { ...WHOLE, accepts: (value) => Number.isSafeInteger(value) || isLargeBigint(value) },
  BigInteger: { accepts: (value) => typeof value === "bigint", description: "a bigint" },
  boolean: { accepts: (value) => typeof value === "boolean", description: "true or false" },
  char: { accepts: isChar, description: "one character" },
  Date: { accepts: isDate, description: "a Date" },
};

export interface TypeMismatch {
  /** The indexes and fields that lead to the wrong part. */
  path: Step[];
  /** The type of that part. */
  type: ValueType;
  found: unknown;
  /** In words, such as "a whole number". */
  expected: string;
}

/** The first part of a value that is not of the required type. An `int` must be one that a JavaScript number holds exactly. */
export function findMismatch(value: unknown, type: ValueType): TypeMismatch | undefined {
  if (value === null && (type.mayBeNull ?? type.kind === "nullable")) return undefined;
  if (type.kind === "nullable" || type.kind === "promise") return findMismatch(value, type.of);
  if (type.kind === "union") {
    if (type.options.some((option) => !findMismatch(value, option))) return undefined;
    const option = optionFor(value, type.options);
    if (option) return findMismatch(value, option);
  }
  const expected = expectedInstead(value, type);
  if (expected !== undefined) return { path: [], type, found: value, expected };
  for (const step of stepsInto(value, type)) {
    const mismatch = findMismatch((value as Record<Step, unknown>)[step], typeAt(type, step));
    if (mismatch) return { ...mismatch, path: [step, ...mismatch.path] };
  }
  return undefined;
}

function stepsInto(value: unknown, type: ValueType): Iterable<Step> {
  if (type.kind === "array" || type.kind === "list" || type.kind === "tuple")
    return (value as unknown[]).keys();
  if (type.kind === "dictionary") return Object.keys(value as object);
  if (type.kind !== "record") return [];
  const record = value as Record<string, unknown>;
  return type.fields
    .filter((each) => !each.isOptional || record[each.name] !== undefined)
    .map(({ name }) => name);
}

/** For an answer that is only compared with another, where an `int` may also be a large bigint. */
export function findMismatchInAnswer(value: unknown, type: ValueType): TypeMismatch | undefined {
  if (!findMismatch(value, type)) return undefined;
  const withoutBigints = mapLeaves(value, type, (leaf, leafType) =>
    isLargeBigint(leaf) && formatType(leafType) === "int" ? 0 : leaf,
  );
  return findMismatch(withoutBigints, type);
}

/** From 2^53 on, one JavaScript number stands for several whole numbers. */
export function isLargeWhole(value: unknown): value is number | bigint {
  return (typeof value === "bigint" || Number.isInteger(value)) && !Number.isSafeInteger(Number(value));
}

function isLargeBigint(value: unknown): boolean {
  return typeof value === "bigint" && isLargeWhole(value);
}

export function describeMismatch(
  name: string,
  { path, found, expected }: TypeMismatch,
  wording: Wording = {},
): string {
  return `${showPlace(name, path)} should be ${wording.reword?.(expected) ?? expected}, but is ${showBriefly(found, wording)}.`;
}

/** Undefined if the outermost level of the value is right. */
function expectedInstead(value: unknown, type: ValueType): string | undefined {
  const unless = (isRight: boolean, description: string): string | undefined =>
    isRight ? undefined : description;
  switch (type.kind) {
    case "scalar": {
      const { accepts, description } = SCALARS[type.name];
      const isTooLarge = description === WHOLE.description && isLargeWhole(value);
      return unless(accepts(value), isTooLarge ? "a whole number of a size below 2^53" : description);
    }
    case "class":
      return unless(value instanceof Handle, `an object of the class ${type.name}`);
    case "function":
      return unless(value instanceof Callback || value instanceof Handle, "a function");
    case "enum":
      return unless(type.constants.includes(value as string), `one of the constants of ${type.name}`);
    case "literal":
      return unless(value === type.value, show(type.value));
    case "any":
      return unless(!(value instanceof Opaque), "plain data");
    case "union":
      return `one of ${type.options.map(formatType).join(" | ")}`;
    case "map":
      return isMap(value) ? expectedOfMap(value, type.key, type.of) : "a Map";
    case "set":
      return isSet(value) ? expectedOfSet(value, type.of) : "a Set";
    case "array":
      return unless(Array.isArray(value), type.inPython === "tuple" ? "a tuple" : "an array");
    case "list":
      return unless(Array.isArray(value), "a list");
    case "tuple": {
      const { length } = type.elements;
      return unless(
        Array.isArray(value) && value.length === length,
        `${type.inPython ? "a tuple" : "an array"} of length ${length}`,
      );
    }
    case "record":
    case "dictionary":
      return unless(isRecord(value), "an object");
    case "nullable":
    case "promise":
    case "void":
      return undefined;
  }
}

function expectedOfSet(set: Set<unknown>, type: ValueType): string | undefined {
  const mismatch = [...set].map((each) => findMismatch(each, type)).find(Boolean);
  return mismatch && `a Set with ${mismatch.expected} as each element`;
}

function expectedOfMap(
  map: Map<unknown, unknown>,
  keyType: ValueType,
  valueType: ValueType,
): string | undefined {
  for (const [key, value] of map) {
    const inKey = findMismatch(key, keyType);
    if (inKey) return `a Map with ${inKey.expected} as each key`;
    const inValue = findMismatch(value, valueType);
    if (inValue) return `a Map with ${inValue.expected} for the key ${showBriefly(key)}`;
  }
  return undefined;
}
