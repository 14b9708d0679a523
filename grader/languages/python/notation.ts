// Values, types and statements as a Python student writes them.

import { snakeCase } from "../../common/snake-case";
import { quote } from "../../common/words";
import { Callback, type Dialect, showCallback } from "../../types/callback";
import { show } from "../../types/show";
import { MAIN, type Signature } from "../../types/signature";
import {
  elementType,
  innerTypes,
  isArrayOfArrays,
  isCharArray,
  isCharGrid,
  isScalar,
  isWholeNumber,
  type ValueType,
} from "../../types/value-type";
import { ANY, isMap, isRecord, isSet, typeAt, typeOfValue } from "../../types/values";
import type { Notation } from "../notation";

/** The methods that other languages name, and Python spells in its own way. */
export const SPECIAL_METHODS: Record<string, string | undefined> = {
  toString: "__str__",
  equals: "__eq__",
  hashCode: "__hash__",
  iterator: "__iter__",
  compareTo: "__lt__",
};

const OPERATORS: Record<string, string | undefined> = {
  ...{ __eq__: "==", __ne__: "!=", __lt__: "<", __le__: "<=", __gt__: ">", __ge__: ">=" },
  ...{ __add__: "+", __sub__: "-", __mul__: "*", __truediv__: "/" },
};

const TERMS: [RegExp, string][] = [
  [
    /a variable that was never set, or an array element that does not exist/,
    "the result of sort(), append() or print(), which is None",
  ],
  [/\b([Aa])n array\b/g, "$1 list"],
  [/\barray(s?)\b/g, "list$1"],
  [/\bmethod(s?)\b/g, "function$1"],
  [/\btrue or false\b/g, "True or False"],
  [/\ba Map\b/g, "a dict"],
  [/\ba Set\b/g, "a set"],
  [/\ba bigint\b/g, "a whole number"],
  [/\bMath\.random\b/g, "random.random"],
  [/\bin a static field or a variable\b/g, "in a default argument or a variable"],
  [/\ba static field\b/g, "a class attribute"],
  [/\ba few thousand calls\b/g, "a thousand calls"],
  [/\blength - 1\b/g, "len(…) - 1"],
];

const LAMBDA: Dialect = {
  lambda: (names, body) => `lambda${names.map((name) => ` ${name}`).join(",")}: ${body}`,
  constant: (constant) => value(constant, ANY),
  field: (owner, name) => `${owner}[${quote(name)}]`,
  length: (text) => `len(${text})`,
  print: (names) => `print(${names.join(", ") || '"called"'})`,
  operation(operator, left, right) {
    if (operator === "compare") return `(${left} > ${right}) - (${left} < ${right})`;
    // Its remainder has the sign of the left side, unlike Python's.
    if (operator === "%") return `(${left} - ${right} * int(${left} / ${right}))`;
    return right.startsWith('"') && operator === "+" ? `str(${left}) + ${right}` : undefined;
  },
};

/** `nameOf` gives the student's own spelling of a member. */
export function notationFor(nameOf: (signature: Signature) => string): Notation {
  return {
    // An argument that is left out is "", and `access` names those after it.
    value: (given, type) => (given === undefined ? "" : value(given, type)),
    show: value,
    reword: (text) => TERMS.reduce((current, [term, own]) => current.replace(term, own), text),
    rows: (rows, type) => ({
      open: isTuple(type) ? "(" : "[",
      rows: rows.map((row) => value(row, elementType(type))),
      close: isTuple(type) ? ")" : "]",
    }),
    access: (signature, owner, args) => use(signature, nameOf(signature), owner, args),
    typeArguments: () => "",
    declare: (name) => `${name} =`,
    print(expression, type) {
      if (type.kind === "list" && type.name.startsWith("Iter")) return `print(list(${expression}))`;
      if (!isArrayOfArrays(type)) return `print(${expression})`;
      return `for cells in ${expression}: print(*cells${isCharGrid(type) ? ', sep=""' : ""})`;
    },
    attempt: (statement) => `try: ${statement}\nexcept Exception: pass`,
    repeat: (times) => `for _ in range(${times}):`,
    usesIndentation: true,
    paste: (statements, { hasRequiredMain }) =>
      hasRequiredMain ? { text: statements.replace(/^/gm, "    ") } : { text: statements, place: "end" },
  };
}

function use(
  { kind, access, parameters }: Signature,
  name: string,
  owner: string,
  written: string[],
): string {
  const object = owner.slice(0, -1);
  const gap = written.indexOf("");
  const args = written.flatMap((text, at) =>
    gap < 0 || at < gap ? text : text ? `${snakeCase(parameters[at].name)}=${text}` : [],
  );
  if (access === "get") return owner + name;
  if (access === "set") return `${owner}${name} = ${args[0]}`;
  if (access === "invoke") return `${object}(${args.join(", ")})`;
  if (access === "create") return args[0];
  if (access === "get-element" || name === "__getitem__") return `${object}[${args[0]}]`;
  if (access === "set-element" || name === "__setitem__") return `${object}[${args[0]}] = ${args[1]}`;
  if (name === "__contains__") return `${args[0]} in ${object}`;
  if (OPERATORS[name]) return `${object} ${OPERATORS[name]} ${args[0]}`;
  const builtIn = /^__(str|repr|len|hash|iter|bool)__$/.exec(name)?.[1];
  if (builtIn) return `${builtIn}(${object})`;
  return `${kind === "constructor" ? "" : owner}${name}(${args.join(", ")})`;
}

function isTuple(type: ValueType): boolean {
  return (type.inPython ?? type.kind) === "tuple";
}

function value(given: unknown, declared: ValueType = ANY, isKey = false): string {
  const type = typeOfValue(given, declared);
  const inner = "of" in type ? type.of : ANY;
  if (given === null || given === undefined) return "None";
  if (typeof given === "boolean") return given ? "True" : "False";
  if (typeof given === "bigint") return String(given);
  if (typeof given === "number" && !Number.isFinite(given))
    return `float("${String(given).replace("Infinity", "inf").toLowerCase()}")`;
  if (typeof given === "number")
    return isScalar(type, "double", "float") && /^-?\d+$/.test(String(given)) ? `${given}.0` : String(given);
  if (typeof given === "string" && type.kind === "enum" && type.constants.includes(given))
    return `${type.name}.${given}`;
  if (given instanceof Callback) return showCallback(given, LAMBDA);
  if (isSet(given))
    return given.size === 0 ? "set()" : `{${[...given].map((each) => value(each, inner, true)).join(", ")}}`;
  if (isMap(given))
    return `{${[...given].map(([key, each]) => `${value(key, "key" in type ? type.key : ANY, true)}: ${value(each, inner)}`).join(", ")}}`;
  if (isRecord(given))
    return `{${Object.entries(given)
      .map(([name, each]) => `${quote(name)}: ${value(each, typeAt(type, name))}`)
      .join(", ")}}`;
  if (!Array.isArray(given)) return show(given);
  if (isCharArray(type) && given.every((each) => typeof each === "string" && each.length === 1))
    return `list(${quote(given.join(""))})`;
  const items = given.map((each, index) => value(each, typeAt(type, index), isKey)).join(", ");
  if (isKey || isTuple(type)) return `(${items}${given.length === 1 ? "," : ""})`;
  const name = type.kind === "list" ? type.name : "";
  return name === "Iterator"
    ? `iter([${items}])`
    : /(Queue|Deque)$/.test(name)
      ? `deque([${items}])`
      : `[${items}]`;
}

export function showType(type: ValueType): string {
  const inner = innerTypes(type).map(showType).join(", ");
  switch (type.kind) {
    case "scalar":
      return isWholeNumber(type)
        ? "int"
        : isScalar(type, "boolean")
          ? "bool"
          : isScalar(type, "char", "String")
            ? "str"
            : "float";
    case "array":
    case "list":
      return isTuple(type)
        ? `tuple[${inner}, ...]`
        : `${type.kind === "list" && type.name.startsWith("Iter") ? type.name : (type.inPython ?? "list")}[${inner}]`;
    case "tuple":
    case "set":
      return `${type.kind}[${inner}]`;
    case "map":
    case "dictionary":
      return `dict[${inner}]`;
    case "nullable":
      return `${inner} | None`;
    case "union":
      return type.options.map(showType).join(" | ");
    case "literal":
      return (type.value ?? null) === null ? "None" : `Literal[${value(type.value)}]`;
    case "class":
    case "enum":
      return type.name;
    default:
      return { void: "None", function: "Callable", record: "dict" }[type.kind as string] ?? "object";
  }
}

export function showSignature({ kind, name, parameters, returns, access }: Signature): string {
  if (access === "get" || access === "set")
    return `${snakeCase(name)}: ${showType(parameters.at(0)?.type ?? returns)}`;
  const list = (name === MAIN ? [] : parameters).map(({ name, type, isRest, isOptional }) =>
    isRest
      ? `*${snakeCase(name)}: ${showType(elementType(type)!)}`
      : `${snakeCase(name)}: ${showType(type)}${isOptional ? " = …" : ""}`,
  );
  const all = [...(kind === "static" ? [] : ["self"]), ...list].join(", ");
  if (kind === "constructor") return `class ${name} with __init__(${all})`;
  const special = kind === "instance" && SPECIAL_METHODS[name];
  return `def ${special || snakeCase(name)}(${all}) -> ${special === "__lt__" ? "bool" : showType(returns)}`;
}
