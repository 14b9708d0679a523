// The types that a parameter or a result can have, in no particular language.

export type ScalarName = "int" | "double" | "boolean" | "char" | "String";

export type LeafType =
  | { kind: "scalar"; name: ScalarName }
  | { kind: "enum"; name: string; constants: string[] }
  /** Its objects stay in the guest, and the judge holds handles to them. */
  | { kind: "class"; name: string }
  /** Only as a result. */
  | { kind: "void"; name: "void" };

/** Plain data, since it is sent to workers and guests. */
export type ValueType =
  | LeafType
  | { kind: "array" | "list" | "nullable"; of: ValueType }
  | { kind: "map"; key: ValueType; of: ValueType };

export const VOID: ValueType = { kind: "void", name: "void" };

/** The class above all others, as in `equals(Object other)`. */
export const OBJECT_CLASS = "Object";

export function scalar(name: ScalarName): ValueType {
  return { kind: "scalar", name };
}

export function isScalar(type: ValueType, name: ScalarName): boolean {
  return type.kind === "scalar" && type.name === name;
}

/** Two types are the same exactly if this text is. */
export function formatType(type: ValueType): string {
  switch (type.kind) {
    case "array":
      return `${formatType(type.of)}[]`;
    case "list":
      return `List<${formatType(type.of)}>`;
    case "nullable":
      return `${formatType(type.of)}?`;
    case "map":
      return `Map<${formatType(type.key)},${formatType(type.of)}>`;
    default:
      return type.name;
  }
}

export function isSameType(first: ValueType, second: ValueType): boolean {
  return formatType(first) === formatType(second);
}

/** Whether the type, or a type inside it, is of one of these kinds. */
export function involves(type: ValueType, ...kinds: ValueType["kind"][]): boolean {
  if (kinds.includes(type.kind)) return true;
  if (type.kind === "map" && involves(type.key, ...kinds)) return true;
  return "of" in type && involves(type.of, ...kinds);
}

/** What an array or a list holds. Undefined for any other type. */
export function elementType(type: ValueType): ValueType | undefined {
  return type.kind === "array" || type.kind === "list" ? type.of : undefined;
}

/** Whether a method can change an argument of this type. */
export function isCollection(type: ValueType): boolean {
  return involves(type, "array", "list", "map");
}

export function isArrayOfArrays(type: ValueType): boolean {
  return type.kind === "array" && type.of.kind === "array";
}

export function isCharArray(type: ValueType): boolean {
  return type.kind === "array" && isScalar(type.of, "char");
}

export function isCharGrid(type: ValueType): boolean {
  return type.kind === "array" && isCharArray(type.of);
}

/** Copies a value, converting each scalar, enum constant and object in it. A part that does not have its type's shape is kept. */
export function mapLeaves(
  value: unknown,
  type: ValueType,
  convert: (leaf: unknown, type: LeafType) => unknown,
): unknown {
  if (!("of" in type)) return convert(value, type);
  const mapInner = (each: unknown): unknown => mapLeaves(each, type.of, convert);
  if (type.kind === "nullable") return value === undefined || value === null ? null : mapInner(value);
  if (type.kind !== "map") return Array.isArray(value) ? Array.from(value, mapInner) : value;
  if (!isMap(value)) return value;
  return new Map(Array.from(value, ([key, each]) => [mapLeaves(key, type.key, convert), mapInner(each)]));
}

/** Unlike `instanceof`, this accepts a Map from any realm. */
export function isMap(value: unknown): value is Map<unknown, unknown> {
  return Object.prototype.toString.call(value) === "[object Map]";
}

export function isChar(value: unknown): value is string {
  return typeof value === "string" && value.length === 1;
}
