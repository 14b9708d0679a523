// Walks a value together with its type. Nothing here uses `instanceof` on built-in classes, which fails across realms.

import { elementType, type LeafType, UNTYPED, type ValueType } from "./value-type";

/** An index into an array, or the name of a field. */
export type Step = number | string;

export const ANY: ValueType = { kind: "any", name: UNTYPED };

function hasTag(value: unknown, tag: string): boolean {
  return typeof value === "object" && Object.prototype.toString.call(value) === `[object ${tag}]`;
}

export function isMap(value: unknown): value is Map<unknown, unknown> {
  return hasTag(value, "Map");
}

export function isSet(value: unknown): value is Set<unknown> {
  return hasTag(value, "Set");
}

export function isDate(value: unknown): value is Date {
  return hasTag(value, "Date");
}

/** Our own classes of values, such as Handle, have tags of their own. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return hasTag(value, "Object");
}

export function isChar(value: unknown): value is string {
  return typeof value === "string" && value.length === 1;
}

/** The type without the wrappers that this value does not show: nullable, promise and union. */
export function typeOfValue(value: unknown, type: ValueType): ValueType {
  if (type.kind === "nullable" || type.kind === "promise") return typeOfValue(value, type.of);
  const option = type.kind === "union" && optionFor(value, type.options);
  return option ? typeOfValue(value, option) : type;
}

/** The option of a union that a value belongs to, judging by its outermost level. */
export function optionFor(value: unknown, options: readonly ValueType[]): ValueType | undefined {
  const candidates = options.filter((option) => resembles(value, option));
  const hasSameElements = (option: ValueType): boolean =>
    "of" in option && Array.isArray(value) && value.every((each) => resembles(each, option.of));
  return candidates.find(hasSameElements) ?? candidates.at(0);
}

const TYPEOF: Record<string, string | undefined> = {
  boolean: "boolean",
  char: "string",
  String: "string",
  BigInteger: "bigint",
  Date: "object",
};

function resembles(value: unknown, type: ValueType): boolean {
  switch (type.kind) {
    case "scalar":
      return typeof value === (TYPEOF[type.name] ?? "number") && (type.name !== "Date" || isDate(value));
    case "literal":
      return value === type.value;
    case "enum":
      return typeof value === "string" || typeof value === "number";
    case "array":
    case "list":
      return Array.isArray(value);
    case "tuple":
      return Array.isArray(value) && value.length === type.elements.length;
    case "set":
      return isSet(value);
    case "map":
      return isMap(value);
    case "dictionary":
      return isRecord(value);
    case "record":
      return (
        isRecord(value) &&
        type.fields.every((field) => field.isOptional ?? resembles(value[field.name], field.type))
      );
    case "union":
      return optionFor(value, type.options) !== undefined;
    case "function":
      return typeof value === "function" || hasTag(value, "Callback") || hasTag(value, "Handle");
    case "class":
      return isRecord(value) || hasTag(value, "Handle");
    default:
      return true;
  }
}

/** The type of one element or field. */
export function typeAt(type: ValueType, step: Step): ValueType {
  if (type.kind === "tuple") return type.elements.at(Number(step)) ?? ANY;
  if (type.kind === "record") return type.fields.find(({ name }) => name === step)?.type ?? ANY;
  return type.kind === "dictionary" ? type.of : (elementType(type) ?? ANY);
}

export type Convert = (value: unknown, type: ValueType) => unknown;

/** Copies the outermost level of a value, converting each part. A value that does not have its type's shape is kept. */
export function mapParts(value: unknown, type: ValueType, convert: Convert): unknown {
  switch (type.kind) {
    case "nullable":
      return value === undefined || value === null ? null : convert(value, type.of);
    case "promise":
      return convert(value, type.of);
    case "union": {
      const option = optionFor(value, type.options);
      return option ? convert(value, option) : value;
    }
    case "array":
    case "list":
    case "tuple":
      return Array.isArray(value) ? Array.from(value, (each, at) => convert(each, typeAt(type, at))) : value;
    case "set":
      return isSet(value) ? new Set(Array.from(value, (each) => convert(each, type.of))) : value;
    case "map":
      if (!isMap(value)) return value;
      return new Map(Array.from(value, ([key, each]) => [convert(key, type.key), convert(each, type.of)]));
    case "dictionary":
    case "record":
      if (!isRecord(value)) return value;
      return Object.fromEntries(
        Object.entries(value).map(([name, each]) => [name, convert(each, typeAt(type, name))]),
      );
    default:
      return value;
  }
}

export function isLeaf(type: ValueType): type is LeafType {
  return !("of" in type || "elements" in type || "options" in type || "fields" in type);
}

/** Copies a value, converting each scalar, enum constant, function and object in it. */
export function mapLeaves(
  value: unknown,
  type: ValueType,
  convert: (leaf: unknown, type: LeafType) => unknown,
): unknown {
  if (isLeaf(type)) return convert(value, type);
  return mapParts(value, type, (part, partType) => mapLeaves(part, partType, convert));
}
