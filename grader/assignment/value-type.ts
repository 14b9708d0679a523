/**
 * A type in one spelling, which needs no manifest to be understood: `int[][]`, `List<Item>`, `Map<String,int>`,
 * `Item?` where it may be null, and an enum with its constants, as `Size{SMALL|LARGE}`.
 */
export type ValueType = string;

export type Shape =
  | { kind: "scalar" | "class"; name: string }
  | { kind: "enum"; name: string; constants: string[] }
  | { kind: "array" | "list" | "nullable"; of: ValueType }
  | { kind: "map"; key: ValueType; of: ValueType };

/** Each scalar, and its name among a list's or a map's types in Java. */
export const BOXED = new Map([
  ["int", "Integer"],
  ["double", "Double"],
  ["boolean", "Boolean"],
  ["char", "Character"],
  ["String", "String"],
]);

/** The class above all others, as in `equals(Object other)`. */
export const ANY_OBJECT = "Object";

const shapes = new Map<ValueType, Shape>();

export function shapeOf(type: ValueType): Shape {
  if (!shapes.has(type)) shapes.set(type, outermostOf(type));
  return shapes.get(type)!;
}

function outermostOf(type: string): Shape {
  if (type.endsWith("?")) return { kind: "nullable", of: type.slice(0, -1) };
  if (type.endsWith("[]")) return { kind: "array", of: type.slice(0, -2) };
  const [, element] = /^(?:Array)?List<(.*)>$/.exec(type) ?? [];
  if (element) return { kind: "list", of: element };
  const [, key, of] = /^(?:Hash)?Map<([^,]*),(.*)>$/.exec(type) ?? [];
  if (of) return { kind: "map", key, of };
  const [, name, constants] = /^(\w+)\{(.*)\}$/.exec(type) ?? [];
  if (constants) return { kind: "enum", name, constants: constants.split("|") };
  return { kind: BOXED.has(type) || type === "void" ? "scalar" : "class", name: type };
}

/** From a manifest's spelling. `declared` has its classes and enums. */
export function parseType(text: string, declared: ReadonlyMap<string, ValueType>): ValueType | undefined {
  const shape = outermostOf(text);
  if (!("of" in shape)) {
    const scalar = [...BOXED].find((names) => names.includes(text === "string" ? "String" : text));
    return declared.get(text) ?? (text === ANY_OBJECT ? text : scalar?.[0]);
  }
  const of = parseType(shape.of, declared);
  if (shape.kind !== "map")
    return of && { array: `${of}[]`, list: `List<${of}>`, nullable: `${of}?` }[shape.kind];
  const key = parseType(shape.key, declared);
  return of && key && !("of" in shapeOf(key)) ? `Map<${key},${of}>` : undefined;
}

/** Whether it is of one of these kinds, or has a part that is. */
export function involves(type: ValueType, ...kinds: Shape["kind"][]): boolean {
  const shape = shapeOf(type);
  if (kinds.includes(shape.kind)) return true;
  return ("of" in shape && involves(shape.of, ...kinds)) || ("key" in shape && involves(shape.key, ...kinds));
}

/** What an array or a list holds; undefined for any other type. */
export function elementType(type: ValueType): ValueType | undefined {
  const shape = shapeOf(type);
  return shape.kind === "array" || shape.kind === "list" ? shape.of : undefined;
}

/** Whether a method that is given one can change it. */
export function isCollection(type: ValueType): boolean {
  return involves(type, "array", "list", "map");
}

/** The same value, with what `convert` makes of each scalar, constant and object in it. A part of the wrong shape stays. */
export function mapLeaves(
  value: unknown,
  type: ValueType,
  convert: (leaf: unknown, shape: Extract<Shape, { name: string }>) => unknown,
): unknown {
  const shape = shapeOf(type);
  if (!("of" in shape)) return convert(value, shape);
  const inner = (each: unknown): unknown => mapLeaves(each, shape.of, convert);
  if (shape.kind === "nullable") return value === undefined || value === null ? null : inner(value);
  if (shape.kind !== "map") return Array.isArray(value) ? Array.from(value, inner) : value;
  if (!isMap(value)) return value;
  return new Map(Array.from(value, ([key, each]) => [mapLeaves(key, shape.key, convert), inner(each)]));
}

/** Of any realm. */
export function isMap(value: unknown): value is Map<unknown, unknown> {
  return Object.prototype.toString.call(value) === "[object Map]";
}
