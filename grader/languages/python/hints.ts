// Reads type hints.

import type { Node } from "../../syntax/tree";
import { isNumber, isScalar, scalar, type ValueType, VOID } from "../../types/value-type";
import { ANY } from "../../types/values";

/** A hint that no check can carry. Its message is the hint. */
export class UnsupportedHint extends Error {}

/** The meaning of any name that is not built in: a class, an alias or a type variable. */
export type Resolve = (name: string) => ValueType | undefined;

const SCALARS: Record<string, ValueType | undefined> = {
  ...{ int: scalar("int"), float: scalar("double"), bool: scalar("boolean"), str: scalar("String") },
  ...{ None: VOID, Any: { kind: "any", name: "unknown" }, object: { kind: "any", name: "unknown" } },
};
/** Java's names for them. */
const SEQUENCES: Record<string, string | undefined> = {
  ...{ list: "List", Sequence: "List", MutableSequence: "List", deque: "Deque" },
  ...{ Collection: "Collection", Iterable: "Iterable", Iterator: "Iterator", Generator: "Iterator" },
};

/** A hint may be in quotes, and its tree differs by place, so it is read from its text. */
export function readHint(hint: Node | string, resolve: Resolve): ValueType {
  const text = (typeof hint === "string" ? hint : hint.text).trim().replace(/^(["'])([^"']*)\1$/, "$2");
  const options = split(text, "|");
  if (options.length > 1) return unionOf(options.map((each) => readHint(each, resolve)));
  const [, written = "", inside = ""] = /^(?:\w+\.)*(\w+)\s*(?:\[(.*)\])?$/s.exec(text) ?? [];
  const name = /^(List|Tuple|Set|FrozenSet|Dict|Deque|DefaultDict)$/.test(written)
    ? written.toLowerCase()
    : written;
  const parts = split(inside, ",");
  const at = (index: number): ValueType => (parts[index] ? readHint(parts[index], resolve) : SCALARS.Any!);
  const own = resolve(written);
  if (own) return own;
  if (SEQUENCES[name])
    return {
      kind: "list",
      name: SEQUENCES[name],
      of: at(0),
      ...((name === "list" || name === "deque") && { inPython: name }),
    };
  if (/^(frozen|Abstract|Mutable)?set$/i.test(name)) return { kind: "set", name: "Set", of: at(0) };
  if (/^(default|Ordered)?dict$|Mapping$/i.test(name))
    return { kind: "map", name: "Map", key: parts[0] ? at(0) : scalar("String"), of: at(1) };
  switch (name) {
    case "tuple":
      if (parts.length === 0 || parts[1] === "...") return { kind: "array", of: at(0), inPython: "tuple" };
      return { kind: "tuple", elements: parts.map((_, index) => at(index)), inPython: "tuple" };
    case "Optional":
    case "Union":
      return unionOf([...parts.map((_, index) => at(index)), ...(name === "Optional" ? [VOID] : [])]);
    case "Final":
    case "ClassVar":
    case "Annotated":
      return at(0);
    case "Literal":
      return unionOf(parts.map((each) => ({ kind: "literal", value: literalOf(each) })));
    case "Callable": {
      if (!parts[0]?.startsWith("[")) break;
      const parameters = split(parts[0].slice(1, -1), ",").map((each, index) => ({
        name: "abcdefgh"[index],
        type: readHint(each, resolve),
      }));
      return { kind: "function", parameters, returns: at(1) };
    }
  }
  const known = Object.hasOwn(SCALARS, name) && SCALARS[name];
  if (!known) throw new UnsupportedHint(text);
  return known;
}

/** The type of a default value or a constant, if it is a plain one. */
export function typeOfLiteral(node: Node | undefined): ValueType {
  const name = { integer: "int", float: "float", true: "bool", false: "bool", string: "str" }[
    node?.type ?? ""
  ];
  return node?.is("unary_operator") ? typeOfLiteral(node.get("argument")) : name ? SCALARS[name]! : ANY;
}

/** Whether a student's hint is one way to write the required type. Python ignores hints, so only a clear difference counts. */
export function hintFits(hint: Node, required: ValueType): boolean {
  const familyOf = (type: ValueType): string | undefined => {
    if (type.kind === "scalar") return isNumber(type) ? "number" : isScalar(type, "boolean") ? "bool" : "str";
    return { array: "list", list: "list", tuple: "list", set: "set", map: "dict", class: "class" }[
      type.kind as string
    ];
  };
  try {
    const families = [readHint(hint, () => undefined), required].map(familyOf);
    return families.includes(undefined) || families[0] === families[1];
  } catch (error) {
    if (error instanceof UnsupportedHint) return true;
    throw error;
  }
}

function unionOf(options: ValueType[]): ValueType {
  const present = options.filter(({ kind }) => kind !== "void");
  const type: ValueType = present.length === 1 ? present[0] : { kind: "union", options: present };
  return present.length < options.length ? { kind: "nullable", of: type } : type;
}

function literalOf(text: string): string | number | boolean | null {
  return /^["']/.test(text)
    ? text.slice(1, -1)
    : text === "None"
      ? null
      : /^[TF]/.test(text)
        ? text === "True"
        : Number(text);
}

/** Only outside brackets. */
function split(text: string, separator: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    depth += Number(character === "[") - Number(character === "]");
    if (character === separator && depth === 0) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}
