// Types as a Java student writes them.

import { BOXED, shapeOf, type ValueType } from "../../assignment/value-type";

/** With `qualified`, it compiles in a file that imports nothing. */
export function showType(type: ValueType, qualified = false): string {
  const shape = shapeOf(type);
  if (!("of" in shape)) return shape.name;
  if (shape.kind === "array") return `${showType(shape.of, qualified)}[]`;
  if (shape.kind === "nullable") return BOXED.get(shape.of) ?? showType(shape.of, qualified);
  return `${qualified ? "java.util." : ""}${shape.kind === "map" ? "Map" : "List"}${typeArgumentsOf(type, qualified)}`;
}

/** Of a list or a map, as "<String, Integer>". */
export function typeArgumentsOf(type: ValueType, qualified: boolean): string {
  const shape = shapeOf(type);
  const parts = [...("key" in shape ? [shape.key] : []), ...("of" in shape ? [shape.of] : [])];
  return `<${parts.map((part) => BOXED.get(part) ?? showType(part, qualified)).join(", ")}>`;
}

/** Any of Java's usual lists is a List, and any of its maps a Map, with its type arguments or raw. */
export function fits(declared: string, required: ValueType): boolean {
  const plain = declared
    .replace(/\b(Array|Linked)List\b/g, "List")
    .replace(/\b(LinkedHash|Hash|Tree|Sorted)Map\b/g, "Map")
    .replaceAll("? extends ", "");
  const due = showType(required);
  return plain === due || plain === due.replace(/<.*>/, "");
}
