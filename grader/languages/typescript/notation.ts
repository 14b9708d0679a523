import { elementType, isCollection, isMap, shapeOf, type ValueType } from "../../assignment/value-type";
import { quote } from "../../common/words";
import { Handle } from "../../sandbox/values";
import type { Notation } from "../notation";
import { showType } from "./declared-types";

export function notationFor(hasTypes: boolean): Notation {
  return {
    value,
    rows: (rows, type) => ({
      open: "[",
      rows: rows.map((row) => value(row, elementType(type)!)),
      close: "]",
    }),
    declare: (name, type) => `const ${name}${hasTypes && isCollection(type) ? `: ${showType(type)}` : ""} =`,
    print: (expression, type) =>
      type.endsWith("[][]")
        ? `for (const cells of ${expression}) console.log(cells.join("${type === "char[][]" ? "" : " "}"));`
        : `console.log(${expression});`,
    attempt: (statement) => `try { ${statement} } catch {}`,
    repeat: (times) => `for (let i = 0; i < ${times}; i++)`,
  };
}

function value(given: unknown, type: ValueType): string {
  const shape = shapeOf(type);
  if (given instanceof Handle) return given.name;
  if (shape.kind === "nullable") return given === null ? "null" : value(given, shape.of);
  if (shape.kind === "enum") return `${shape.name}.${String(given)}`;
  if (shape.kind === "map" && isMap(given)) {
    const entries = [...given].map(([key, each]) => `[${value(key, shape.key)}, ${value(each, shape.of)}]`);
    return `new Map([${entries.join(", ")}])`;
  }
  if (!Array.isArray(given)) return typeof given === "string" ? quote(given) : String(given);
  if (type === "char[]") return `${quote(given.join(""))}.split("")`;
  return `[${given.map((each) => value(each, elementType(type)!)).join(", ")}]`;
}
