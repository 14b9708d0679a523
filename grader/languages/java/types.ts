// Types as a Java student writes them.

import type { ScalarName, ValueType } from "../../types/value-type";

const BOXED: Record<ScalarName, string> = {
  int: "Integer",
  double: "Double",
  boolean: "Boolean",
  char: "Character",
  String: "String",
};

/** With `qualified`, the result needs no imports. */
export function showType(type: ValueType, qualified = false): string {
  const prefix = qualified ? "java.util." : "";
  switch (type.kind) {
    case "array":
      return `${showType(type.of, qualified)}[]`;
    case "nullable":
      return showBoxed(type.of, qualified);
    case "list":
      return `${prefix}List${typeArguments([type.of], qualified)}`;
    case "map":
      return `${prefix}Map${typeArguments([type.key, type.of], qualified)}`;
    default:
      return type.name;
  }
}

/** Such as "<String, Integer>". */
export function typeArguments(types: ValueType[], qualified: boolean): string {
  return `<${types.map((type) => showBoxed(type, qualified)).join(", ")}>`;
}

function showBoxed(type: ValueType, qualified: boolean): string {
  return type.kind === "scalar" ? BOXED[type.name] : showType(type, qualified);
}

/** Accepts Java's usual list and map classes for List and Map, with or without type arguments. */
export function fits(declared: string, required: ValueType): boolean {
  const plain = declared
    .replace(/\b(Array|Linked)List\b/g, "List")
    .replace(/\b(LinkedHash|Hash|Tree|Sorted)Map\b/g, "Map")
    .replaceAll("? extends ", "");
  const expected = showType(required);
  return plain === expected || plain === expected.replace(/<.*>/, "");
}
