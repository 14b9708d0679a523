// The types of Java's library that a signature may name.

import { type FunctionType, scalar, type ScalarName, type ValueType, VOID } from "./value-type";

export const BOXED: Partial<Record<ScalarName, string>> = {
  ...{ byte: "Byte", short: "Short", int: "Integer", long: "Long" },
  ...{ float: "Float", double: "Double", boolean: "Boolean", char: "Character" },
};

const SCALARS = new Map<string, ScalarName>([
  ...(Object.entries(BOXED) as [ScalarName, string][]).flatMap(([name, boxed]) => [
    [name, name] as const,
    [boxed, name] as const,
  ]),
  ...(["String", "BigInteger", "Scanner", "PrintStream"] as const).map((name) => [name, name] as const),
  ["string", "String"],
]);

const LISTS = [
  ...["List", "ArrayList", "LinkedList", "Collection", "Iterable", "Iterator"],
  ...["Queue", "Deque", "ArrayDeque", "PriorityQueue", "Stack"],
];
const SETS = ["Set", "HashSet", "LinkedHashSet", "SortedSet", "NavigableSet", "TreeSet"];
const MAPS = ["Map", "HashMap", "LinkedHashMap", "SortedMap", "NavigableMap", "TreeMap"];

/** Each interface's method, and its parameters' and result's types. A number stands for that type argument. */
type FunctionalInterface = [method: string, ...types: (number | ScalarName | "void")[]];

export const FUNCTIONS = new Map<string, FunctionalInterface>([
  ["Comparator", ["compare", 0, 0, "int"]],
  ["Predicate", ["test", 0, "boolean"]],
  ["BiPredicate", ["test", 0, 1, "boolean"]],
  ["Function", ["apply", 0, 1]],
  ["BiFunction", ["apply", 0, 1, 2]],
  ["UnaryOperator", ["apply", 0, 0]],
  ["BinaryOperator", ["apply", 0, 0, 0]],
  ["Supplier", ["get", 0]],
  ["Consumer", ["accept", 0, "void"]],
  ["BiConsumer", ["accept", 0, 1, "void"]],
  ["Runnable", ["run", "void"]],
  ["IntPredicate", ["test", "int", "boolean"]],
  ["IntUnaryOperator", ["applyAsInt", "int", "int"]],
  ["IntBinaryOperator", ["applyAsInt", "int", "int", "int"]],
  ["DoubleUnaryOperator", ["applyAsDouble", "double", "double"]],
]);

const ANY_OBJECT: ValueType = { kind: "any", name: "Object" };

/** Undefined unless the library has such a type, with this many type arguments or none. */
export function libraryType(name: string, typeArguments: readonly ValueType[]): ValueType | undefined {
  const at = (index: number): ValueType => typeArguments.at(index) ?? ANY_OBJECT;
  const takes = (count: number): boolean => [0, count].includes(typeArguments.length);
  const scalarName = SCALARS.get(name);
  if (scalarName && takes(0)) return scalar(scalarName);
  if (["Object", "Comparable", "Number"].includes(name)) return { kind: "any", name };
  if (LISTS.includes(name) && takes(1)) return { kind: "list", name, of: at(0) };
  if (SETS.includes(name) && takes(1)) return { kind: "set", name, of: at(0) };
  if (MAPS.includes(name) && takes(2)) return { kind: "map", name, key: at(0), of: at(1) };
  return FUNCTIONS.has(name) ? functionType(name, at) : undefined;
}

function functionType(name: string, typeArgument: (index: number) => ValueType): FunctionType {
  const [, ...slots] = FUNCTIONS.get(name)!;
  const types = slots.map((slot) => {
    if (typeof slot === "number") return typeArgument(slot);
    return slot === "void" ? VOID : scalar(slot);
  });
  const returns = types.pop()!;
  return { kind: "function", name, parameters: types.map((type, at) => ({ name: "ab"[at], type })), returns };
}
