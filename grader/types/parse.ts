// Reads types and signatures as a manifest spells them. spec-types.ts does the same for an editor's type checker.

import { type Parameter, type Signature, withKey } from "./signature";
import { type LeafType, OBJECT_CLASS, scalar, type ValueType, VOID } from "./value-type";

export type ParsedSignature = Signature & { isAbstract: boolean };

const BUILT_IN = new Map<string, ValueType>([
  ["int", scalar("int")],
  ["Integer", scalar("int")],
  ["double", scalar("double")],
  ["Double", scalar("double")],
  ["boolean", scalar("boolean")],
  ["Boolean", scalar("boolean")],
  ["char", scalar("char")],
  ["Character", scalar("char")],
  ["String", scalar("String")],
  ["string", scalar("String")],
  [OBJECT_CLASS, { kind: "class", name: OBJECT_CLASS }],
]);

const LIST = /^(?:Array)?List<(.*)>$/;
const MAP = /^(?:Hash)?Map<(\w+),(.*)>$/;
const METHOD = /^(?:(?<modifier>static|abstract) )?(?<result>\S+) (?<name>[A-Za-z_]\w*)$/;
const PARAMETER = /^(?<type>\S+) (?<name>[A-Za-z_]\w*)$/;
/** Unlike the comma in Map<String,int>, it follows a parameter's name. */
const COMMA_BETWEEN_PARAMETERS = /(?<= \w+),/;

/** `declared` has the manifest's classes and enums. Undefined if the text is not a type. */
export function parseType(text: string, declared: readonly LeafType[] = []): ValueType | undefined {
  const wrap = (kind: "array" | "list" | "nullable", inner: string): ValueType | undefined => {
    const of = parseType(inner, declared);
    return of && { kind, of };
  };
  if (text.endsWith("?")) return wrap("nullable", text.slice(0, -1));
  if (text.endsWith("[]")) return wrap("array", text.slice(0, -2));

  const list = LIST.exec(text);
  if (list) return wrap("list", list[1]);

  const map = MAP.exec(text);
  if (map) {
    const key = parseType(map[1], declared);
    const of = parseType(map[2], declared);
    return key && of && { kind: "map", key, of };
  }
  return declared.find(({ name }) => name === text) ?? BUILT_IN.get(text);
}

/** Reads "static int add(int a, int b)", "int size()" or "Stack(int capacity)". */
export function parseSignature(
  module: string,
  text: string,
  declared: readonly LeafType[] = [],
): ParsedSignature | undefined {
  // Without the spaces after commas, a space stands only between two words.
  const [, head, list] = /^([^(]+)\((.*)\)$/.exec(text.replaceAll(", ", ",")) ?? [];
  if (head === undefined) return undefined;
  const parameters = parseParameters(list, declared);
  if (!parameters) return undefined;

  if (head === module) {
    const returns = parseType(module, declared);
    return (
      returns &&
      withKey({ kind: "constructor", module, name: module, parameters, returns, isAbstract: false })
    );
  }

  const { modifier, result, name } = METHOD.exec(head)?.groups ?? {};
  if (name === undefined) return undefined;
  const returns = result === "void" ? VOID : parseType(result, declared);
  const kind = modifier === "static" ? "static" : "instance";
  return returns && withKey({ kind, module, name, parameters, returns, isAbstract: modifier === "abstract" });
}

function parseParameters(list: string, declared: readonly LeafType[]): Parameter[] | undefined {
  if (list === "") return [];
  const parameters: Parameter[] = [];
  for (const text of list.split(COMMA_BETWEEN_PARAMETERS)) {
    const words = PARAMETER.exec(text)?.groups;
    const type = words && parseType(words.type, declared);
    if (!type) return undefined;
    parameters.push({ name: words.name, type });
  }
  return parameters;
}
