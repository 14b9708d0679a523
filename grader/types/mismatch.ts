// Whether a value has a type, and where it does not.

import { showBriefly, showPlace } from "./show";
import { isChar, isMap, mapLeaves, type ScalarName, type ValueType } from "./value-type";
import { Handle } from "./wire";

const SCALARS: Record<ScalarName, { accepts: (value: unknown) => boolean; description: string }> = {
  int: { accepts: Number.isSafeInteger, description: "a whole number" },
  double: { accepts: (value) => typeof value === "number", description: "a number" },
  boolean: { accepts: (value) => typeof value === "boolean", description: "true or false" },
  char: { accepts: isChar, description: "one character" },
  String: { accepts: (value) => typeof value === "string", description: "a string" },
};

export interface TypeMismatch {
  /** The indexes that lead to the wrong part. */
  path: number[];
  /** The type of that part. */
  type: ValueType;
  found: unknown;
  /** In words, such as "a whole number". */
  expected: string;
}

/** The first part of a value that is not of the required type. An `int` must be one that a JavaScript number holds exactly. */
export function findMismatch(value: unknown, type: ValueType): TypeMismatch | undefined {
  if (type.kind === "nullable") return value === null ? undefined : findMismatch(value, type.of);
  if ((type.kind === "array" || type.kind === "list") && Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      const mismatch = findMismatch(value[index], type.of);
      if (mismatch) return { ...mismatch, path: [index, ...mismatch.path] };
    }
    return undefined;
  }
  const expected = expectedInstead(value, type);
  return expected === undefined ? undefined : { path: [], type, found: value, expected };
}

/** For an answer that is only compared with another, where an `int` may also be a large bigint. */
export function findMismatchInAnswer(value: unknown, type: ValueType): TypeMismatch | undefined {
  if (!findMismatch(value, type)) return undefined;
  const withoutBigints = mapLeaves(value, type, (leaf) =>
    typeof leaf === "bigint" && isLargeWhole(leaf) ? 0 : leaf,
  );
  return findMismatch(withoutBigints, type);
}

/** From 2^53 on, one JavaScript number stands for several whole numbers. */
export function isLargeWhole(value: unknown): value is number | bigint {
  return (typeof value === "bigint" || Number.isInteger(value)) && !Number.isSafeInteger(Number(value));
}

export function describeMismatch(name: string, { path, found, expected }: TypeMismatch): string {
  return `${showPlace(name, path)} should be ${expected}, but is ${showBriefly(found)}.`;
}

/** Undefined if the value is right. */
function expectedInstead(value: unknown, type: ValueType): string | undefined {
  switch (type.kind) {
    case "scalar":
      if (SCALARS[type.name].accepts(value)) return undefined;
      if (type.name === "int" && isLargeWhole(value)) return "a whole number of a size below 2^53";
      return SCALARS[type.name].description;
    case "class":
      return value instanceof Handle ? undefined : `an object of the class ${type.name}`;
    case "enum":
      return type.constants.includes(value as string) ? undefined : `one of the constants of ${type.name}`;
    case "map":
      return isMap(value) ? expectedOfMap(value, type.key, type.of) : "a Map";
    case "array":
      return "an array";
    case "list":
      return "a list";
    case "nullable":
    case "void":
      return undefined;
  }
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
