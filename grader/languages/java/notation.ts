import { quote } from "../../common/words";
import { Callback, type Dialect, showCallback } from "../../types/callback";
import type { Signature } from "../../types/signature";
import {
  elementType,
  innerTypes,
  isArrayOfArrays,
  isCharArray,
  isCharGrid,
  isScalar,
  type ScalarName,
  type ValueType,
} from "../../types/value-type";
import { ANY, isMap, isRecord, isSet, typeAt, typeOfValue } from "../../types/values";
import { Handle } from "../../types/wire";
import { codeOf } from "../code-of";
import type { Notation } from "../notation";
import { showType, typeArguments } from "./types";

/** The class to instantiate for each interface. */
const IMPLEMENTATIONS: Record<string, string | undefined> = {
  ...{ List: "ArrayList", Collection: "ArrayList", Iterable: "ArrayList", Iterator: "ArrayList" },
  ...{ Queue: "LinkedList", Deque: "LinkedList", Set: "HashSet", Map: "HashMap" },
  ...{ SortedSet: "TreeSet", NavigableSet: "TreeSet", SortedMap: "TreeMap", NavigableMap: "TreeMap" },
};

const LITERALS: Partial<Record<ScalarName, (text: string) => string>> = {
  byte: (text) => `(byte) ${text}`,
  short: (text) => `(short) ${text}`,
  long: (text) => `${text}L`,
  float: (text) => `${text}f`,
  double: (text) => (/^-?\d+$/.test(text) ? `${text}.0` : text),
  BigInteger: (text) => `new java.math.BigInteger("${text}")`,
  char: character,
  Scanner: (text) => `new java.util.Scanner(${quote(text)})`,
  PrintStream: () => "System.out",
};

const LAMBDA: Dialect = {
  lambda: (names, body) => `(${names.join(", ")}) -> ${body}`,
  constant: (value) => JSON.stringify(value),
  field: (owner, name) => `${owner}.${name}()`,
  length: (text) => `${text}.length()`,
  print: (names) => `System.out.println(${names.join(' + " " + ') || '"called"'})`,
  operation: (operator, left, right) => (operator === "compare" ? `${left}.compareTo(${right})` : undefined),
};

const NON_FINITE: Record<string, string> = {
  NaN: "Double.NaN",
  Infinity: "Double.POSITIVE_INFINITY",
  "-Infinity": "Double.NEGATIVE_INFINITY",
};

export const notation: Notation = {
  value: expression,
  rows: (rows, type) => ({
    open: "{",
    rows: rows.map((row) => initialiser(row, elementType(type)!)),
    close: "}",
  }),
  access,
  typeArguments: (type) => (type.kind === "class" ? typeArguments(type.arguments ?? [], true) : ""),
  // The student's parameter may be a List or an ArrayList.
  declare: (name, type) =>
    `${["list", "set", "map"].includes(type.kind) || "arguments" in type ? "var" : showType(type, true)} ${name} =`,
  print(expression, type) {
    if (isCharGrid(type)) return `for (char[] cells : ${expression}) System.out.println(cells);`;
    if (type.kind === "list" && type.name.startsWith("Iter"))
      return `${expression}.${type.name === "Iterator" ? "forEachRemaining" : "forEach"}(System.out::println);`;
    if (type.kind !== "array") return `System.out.println(${expression});`;
    const method = isArrayOfArrays(type) ? "deepToString" : "toString";
    return `System.out.println(java.util.Arrays.${method}(${expression}));`;
  },
  attempt: (statement) => `try { ${statement} } catch (Exception expected) {}`,
  repeat: (times) => `for (int i = 0; i < ${times}; i++)`,
  paste(statements, { file, others }) {
    if (!/\bvoid\s+main\s*\(/.test(codeOf(file.text))) return { text: statements, place: "new-main" };
    const hasCheckedExceptions = [file, ...others].some(({ text }) =>
      [...codeOf(text).matchAll(/(\w+)\s*\([^()]*\)\s*throws\b/g)].some(([, name]) =>
        statements.includes(`${name}(`),
      ),
    );
    if (!hasCheckedExceptions) return { text: statements };
    const block = statements.startsWith("{") ? statements : `{\n${statements.replace(/^/gm, "  ")}\n}`;
    return { text: `try ${block} catch (Exception thrown) {\n  thrown.printStackTrace();\n}` };
  },
};

function access({ access, name }: Signature, owner: string, args: string[]): string | undefined {
  const [index, value] = args;
  const isArray = name === "array";
  switch (access) {
    case "get":
      return owner + name;
    case "create":
      return args[0];
    case "get-element":
      return isArray ? `${owner.slice(0, -1)}[${index}]` : `${owner}get(${index})`;
    case "set-element":
      return isArray ? `${owner.slice(0, -1)}[${index}] = ${value}` : `${owner}set(${index}, ${value})`;
    default:
      return undefined;
  }
}

function expression(value: unknown, type: ValueType): string {
  const text = initialiser(value, type);
  const needsNew = type.kind === "array" && !isCharArray(type) && Array.isArray(value);
  return needsNew ? `new ${showType(type, true)} ${text}` : text;
}

function initialiser(value: unknown, declared: ValueType): string {
  if (value instanceof Handle) return value.name;
  if (value instanceof Callback) return showCallback(value, LAMBDA);
  if (value === null || value === undefined) return "null";
  const type = typeOfValue(value, declared);
  if (type !== declared) return expression(value, type);
  if (type.kind === "enum") return `${type.name}.${value as string}`;
  if (type.kind === "record" && isRecord(value)) {
    const fields = type.fields.map(({ name }) => expression(value[name], typeAt(type, name)));
    return `new ${type.name}(${fields.join(", ")})`;
  }
  if (isMap(value) || isRecord(value)) return map(isMap(value) ? [...value] : Object.entries(value), type);
  if (Array.isArray(value) || isSet(value)) return sequence([...(value as unknown[])], type);
  return scalarExpression(value, type);
}

function scalarExpression(value: unknown, type: ValueType): string {
  const text = String(value);
  if (typeof value === "number" && !Number.isFinite(value))
    return NON_FINITE[text].replace("Double", isScalar(type, "float") ? "Float" : "Double");
  const literal = type.kind === "scalar" ? LITERALS[type.name] : undefined;
  return literal?.(text) ?? (typeof value === "string" ? quote(value) : text);
}

function sequence(items: unknown[], type: ValueType): string {
  if (isCharArray(type)) return `${quote(items.join(""))}.toCharArray()`;
  const element = "of" in type ? type.of : ANY;
  if (type.kind === "array") return `{${items.map((each) => initialiser(each, element)).join(", ")}}`;
  const texts = items.map((each) => expression(each, element));
  const name = type.kind === "list" || type.kind === "set" ? type.name : "List";
  const contents = texts.length > 0 ? `java.util.Arrays.asList(${texts.join(", ")})` : "";
  // A Stack has no constructor that takes its elements.
  if (name === "Stack") return `${creation(name, [element])}()${contents && ` {{ addAll(${contents}); }}`}`;
  return `${creation(name, [element])}(${contents})${name === "Iterator" ? ".iterator()" : ""}`;
}

function map(entries: [unknown, unknown][], type: ValueType): string {
  const [keyType = ANY, valueType = ANY] = innerTypes(type);
  const texts = entries.map(
    ([key, each]) => `java.util.Map.entry(${expression(key, keyType)}, ${expression(each, valueType)})`,
  );
  const contents = texts.length > 0 ? `java.util.Map.ofEntries(${texts.join(", ")})` : "";
  return `${creation(type.kind === "map" ? type.name : "Map", [keyType, valueType])}(${contents})`;
}

function creation(name: string, types: ValueType[]): string {
  return `new java.util.${IMPLEMENTATIONS[name] ?? name}${typeArguments(types, true)}`;
}

function character(value: string): string {
  if (value === '"') return `'"'`;
  if (value === "'") return "'\\''";
  return `'${quote(value).slice(1, -1)}'`;
}
