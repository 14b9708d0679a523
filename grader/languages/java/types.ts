// Types as a Java student writes them.

import { BOXED, FUNCTIONS, libraryType } from "../../types/library-types";
import { readTypeSyntax, Tokens, type TypeSyntax } from "../../types/tokens";
import { type FunctionType, innerTypes, isNumber, isScalar, type ValueType } from "../../types/value-type";
import { functionalInterfaceFor } from "../lacking";

const PACKAGES: Record<string, string | undefined> = {
  BigInteger: "java.math.",
  Scanner: "java.util.",
  PrintStream: "java.io.",
  Comparator: "java.util.",
  Runnable: "",
};

/** With `toPaste`, the result needs no imports, and has Integer for a type variable. */
export function showType(type: ValueType, toPaste = false): string {
  const qualified = (name: string, usual: string): string =>
    (toPaste ? (PACKAGES[name] ?? usual) : "") + name;
  switch (type.kind) {
    case "array":
      return `${showType(type.of, toPaste)}[]`;
    case "nullable":
    case "promise":
      return showBoxed(type.of, toPaste);
    case "list":
    case "set":
    case "map":
      return (
        qualified(type.name, type.name === "Iterable" ? "" : "java.util.") +
        typeArguments(innerTypes(type), toPaste)
      );
    case "dictionary":
      return qualified("Map", "java.util.") + typeArguments(innerTypes(type), toPaste);
    case "function": {
      const name = functionalInterfaceFor(type) ?? "Function";
      return (
        qualified(name, "java.util.function.") + typeArguments(argumentsOfInterface(name, type), toPaste)
      );
    }
    case "class":
      return type.name + typeArguments(type.arguments ?? [], toPaste);
    case "any":
      if (/^(Object|Comparable|Number)$/.test(type.name)) return type.name;
      return /^[a-z]/.test(type.name) ? "Object" : toPaste ? "Integer" : type.name;
    case "union":
      return showBoxed(withoutNull(type), toPaste);
    case "literal":
      return typeof type.value === "string" ? "String" : "Object";
    case "tuple":
      return "Object[]";
    case "scalar":
      if (type.name === "number") return "double";
      return (type.mayBeNull && BOXED[type.name]) ?? qualified(type.name, "");
    default:
      return type.name ?? "Object";
  }
}

/** Such as "<String, Integer>". */
export function typeArguments(types: ValueType[], toPaste: boolean): string {
  return types.length > 0 ? `<${types.map((type) => showBoxed(type, toPaste)).join(", ")}>` : "";
}

function showBoxed(type: ValueType, toPaste: boolean): string {
  if (isScalar(type, "number")) return "Double";
  return showType({ ...type, mayBeNull: true }, toPaste);
}

function argumentsOfInterface(name: string, { parameters, returns }: FunctionType): ValueType[] {
  const [, ...slots] = FUNCTIONS.get(name)!;
  const types = [...parameters.map(({ type }) => type), returns];
  return types.filter((_, at) => typeof slots[at] === "number" && slots.indexOf(slots[at]) === at);
}

function withoutNull({ options }: Extract<ValueType, { kind: "union" }>): ValueType {
  return options.find((each) => each.kind !== "literal" || (each.value ?? null) !== null) ?? options[0];
}

/** Whether a declared type is a way to write the required one. Any of Java's usual lists will do for a List, and so on. */
export function fits(declared: string, required: ValueType): boolean {
  return matches(readTypeSyntax(new Tokens(declared)), required, false);
}

function matches(declared: TypeSyntax, required: ValueType, isBoxed: boolean): boolean {
  const { name, arguments: inner } = declared;
  const library = libraryType(name, []);
  const innerMatch = (): boolean =>
    inner.length === 0 ||
    innerTypes(required).every((type, at) => inner[at] && matches(inner[at], type, true));
  switch (required.kind) {
    case "array":
      return name === "[]" && matches(inner[0], required.of, false);
    case "nullable":
      return matches(declared, required.of, true);
    case "union":
      return matches(declared, withoutNull(required), true);
    case "list":
      return (
        library?.kind === "list" &&
        (name === required.name || [name, required.name].every(isListClass)) &&
        innerMatch()
      );
    case "set":
    case "map":
    case "dictionary":
      return library?.kind === required.kind.replace("dictionary", "map") && innerMatch();
    case "function":
      return library?.kind === "function" && library.parameters.length === required.parameters.length;
    // A student may give a type variable any name.
    case "any":
      return name !== "[]" && (!library || library.kind === "any");
    case "scalar":
      if (required.name === "number") return library !== undefined && isNumber(library);
      return name === (isBoxed ? showBoxed(required, false) : showType(required));
    default:
      return name === showType(required).replace(/<.*/, "");
  }
}

function isListClass(name: string): boolean {
  return name.endsWith("List");
}
