// Types as a TypeScript student writes them.

import { isNumber, isScalar, OBJECT_CLASS, type Parameter, type ValueType } from "../../types/value-type";

/** Gives the text for the types that are written differently somewhere, and undefined for the others. */
export type Override = (type: ValueType) => string | undefined;

export function keywordFor(type: ValueType): "number" | "string" | "boolean" | "bigint" | undefined {
  if (isScalar(type, "BigInteger")) return "bigint";
  if (isScalar(type, "boolean")) return "boolean";
  if (isScalar(type, "char", "String", "Scanner", "PrintStream")) return "string";
  return isNumber(type) ? "number" : undefined;
}

export function showType(type: ValueType, override: Override = () => undefined): string {
  const show = (inner: ValueType): string => showType(inner, override);
  const overridden = override(type);
  if (overridden !== undefined) return overridden;
  switch (type.kind) {
    case "array":
    case "list": {
      if (type.kind === "list" && type.name.startsWith("Iter")) return `${type.name}<${show(type.of)}>`;
      const element = show(type.of);
      return / \| | => /.test(element) ? `(${element})[]` : `${element}[]`;
    }
    case "set":
      return `Set<${show(type.of)}>`;
    case "promise":
      return `Promise<${show(type.of)}>`;
    case "map":
    case "dictionary":
      return `${type.kind === "map" ? "Map" : "Record"}<${show(type.key)}, ${show(type.of)}>`;
    case "nullable":
      return `${show(type.of)} | null`;
    case "tuple":
      return `[${type.elements.map(show).join(", ")}]`;
    case "union":
      return type.options
        .map((each) => (each.kind === "function" ? `(${show(each)})` : show(each)))
        .join(" | ");
    case "record":
      return type.name ?? `{ ${type.fields.map((field) => showParameter(field, override)).join("; ")} }`;
    case "literal":
      return JSON.stringify(type.value) ?? "undefined";
    case "function":
      return `(${type.parameters.map((each) => showParameter(each, override)).join(", ")}) => ${show(type.returns)}`;
    default:
      return type.name === OBJECT_CLASS ? "unknown" : (keywordFor(type) ?? type.name);
  }
}

/** Also for a field. */
export function showParameter({ name, type, isOptional, isRest }: Parameter, override?: Override): string {
  const key = /^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(name) ? name : JSON.stringify(name);
  return `${isRest ? "..." : ""}${key}${isOptional ? "?" : ""}: ${showType(type, override)}`;
}
