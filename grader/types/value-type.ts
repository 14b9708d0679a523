// The types that a parameter or a result can have, in no particular language.

const WHOLE_NUMBERS = ["byte", "short", "int", "long", "BigInteger"] as const;
/** A `number` is TypeScript's, which does not say whether it is whole. */
const FRACTIONS = ["float", "double", "number"] as const;

export type ScalarName =
  | (typeof WHOLE_NUMBERS)[number]
  | (typeof FRACTIONS)[number]
  | "boolean"
  | "char"
  | "String"
  | "Date"
  /** The value of a Scanner is the text that it reads, and that of a PrintStream is the text written to it. */
  | "Scanner"
  | "PrintStream";

export interface Parameter {
  name: string;
  type: ValueType;
  isOptional?: true;
  /** It takes the remaining arguments, and its type is an array of them. */
  isRest?: true;
}

export interface FunctionType {
  kind: "function";
  /** Java's interface, such as Comparator. */
  name?: string;
  parameters: Parameter[];
  returns: ValueType;
}

export type LeafType =
  | { kind: "scalar"; name: ScalarName }
  | { kind: "enum"; name: string; constants: string[] }
  /** Its objects stay in the guest, and the judge holds handles to them. */
  | { kind: "class"; name: string; arguments?: ValueType[] }
  /** A type variable, or a type such as `unknown`. Inside a record of the same name, it is that record. */
  | { kind: "any"; name: string }
  /** Without a `value`, it is `undefined`. */
  | { kind: "literal"; value?: string | number | boolean | null }
  | FunctionType
  /** Only as a result. */
  | { kind: "void"; name: "void" };

export type CompositeType =
  | { kind: "array" | "nullable" | "promise"; of: ValueType }
  /** A list is any sequence but an array. The `name` is Java's, such as Queue, Iterator or TreeSet. */
  | { kind: "list" | "set"; name: string; of: ValueType }
  | { kind: "map"; name: string; key: ValueType; of: ValueType }
  /** A plain object that is used as a map. */
  | { kind: "dictionary"; key: ValueType; of: ValueType }
  | { kind: "tuple"; elements: ValueType[] }
  | { kind: "union"; options: ValueType[] }
  /** A plain object, or a Java record that only holds data. */
  | { kind: "record"; name?: string; fields: Parameter[] };

/**
 * Plain data, since it is sent to workers and guests, and stored in kits. With `mayBeNull`, null is accepted but
 * never generated, as suits every type of a Java reference that is not primitive. `inPython` is the one class that a
 * Python reference allows for a sequence. Without it, any will do.
 */
export type ValueType = (LeafType | CompositeType) & {
  mayBeNull?: true;
  inPython?: "list" | "tuple" | "deque";
};

export const VOID: ValueType = { kind: "void", name: "void" };

/** The class above all others, as in `equals(Object other)`. */
export const OBJECT_CLASS = "Object";

/** The name of the `any` type that says nothing at all, as for a JavaScript parameter without JSDoc. */
export const UNTYPED = "any";

export function scalar(name: ScalarName): ValueType {
  return { kind: "scalar", name };
}

export function isScalar(type: ValueType, ...names: ScalarName[]): boolean {
  return type.kind === "scalar" && names.includes(type.name);
}

export function isWholeNumber(type: ValueType): boolean {
  return isScalar(type, ...WHOLE_NUMBERS);
}

export function isNumber(type: ValueType): boolean {
  return isScalar(type, ...WHOLE_NUMBERS, ...FRACTIONS);
}

/** Whether the order of a set's or a map's entries is part of its type. */
export function isSorted(type: ValueType): boolean {
  return (type.kind === "set" || type.kind === "map") && /^(Sorted|Navigable|Tree)/.test(type.name);
}

/** Two types are the same exactly if this text is. */
export function formatType(type: ValueType): string {
  const list = (types: ValueType[], separator = ","): string => types.map(formatType).join(separator);
  switch (type.kind) {
    case "array":
      return `${formatType(type.of)}[]`;
    case "nullable":
      return `${formatType(type.of)}?`;
    case "promise":
      return `Promise<${formatType(type.of)}>`;
    case "list":
    case "set":
    case "map":
      return `${type.name}<${list(innerTypes(type))}>`;
    case "dictionary":
      return `Record<${list(innerTypes(type))}>`;
    case "tuple":
      return `[${list(type.elements)}]`;
    case "union":
      return `(${list(type.options, "|")})`;
    case "record":
      return type.name ?? `{${type.fields.map((field) => `${field.name}:${formatType(field.type)}`).join()}}`;
    case "literal":
      return JSON.stringify(type.value) ?? "undefined";
    case "function":
      return `(${list(type.parameters.map((each) => each.type))})=>${formatType(type.returns)}`;
    default:
      return type.name;
  }
}

export function isSameType(first: ValueType, second: ValueType): boolean {
  return formatType(first) === formatType(second);
}

/** The types of a value's parts. A function has none. */
export function innerTypes(type: ValueType): ValueType[] {
  if (type.kind === "tuple") return type.elements;
  if (type.kind === "union") return type.options;
  if (type.kind === "record") return type.fields.map((field) => field.type);
  if ("key" in type) return [type.key, type.of];
  return "of" in type ? [type.of] : [];
}

/** The type and every type that it mentions, even as a function's parameter. */
export function typesWithin(type: ValueType): ValueType[] {
  const inner =
    type.kind === "function" ? [...type.parameters.map((each) => each.type), type.returns] : innerTypes(type);
  return [type, ...inner.flatMap(typesWithin)];
}

/** Whether the type, or the type of one of its parts, is of one of these kinds. */
export function involves(type: ValueType, ...kinds: ValueType["kind"][]): boolean {
  return kinds.includes(type.kind) || innerTypes(type).some((inner) => involves(inner, ...kinds));
}

/** What an array or a list holds. Undefined for any other type. */
export function elementType(type: ValueType): ValueType | undefined {
  return type.kind === "array" || type.kind === "list" ? type.of : undefined;
}

/** Whether it has parts, which a method could change. */
export function isCollection(type: ValueType): boolean {
  return involves(type, "array", "list", "set", "map", "dictionary", "tuple", "record");
}

/** Whether its values are promises or iterators, which can be read only once, or callbacks. */
export function isConsumed(type: ValueType): boolean {
  const isIterator = type.kind === "list" && type.name === "Iterator";
  return isIterator || isScalar(type, "Scanner") || involves(type, "promise", "function");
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
