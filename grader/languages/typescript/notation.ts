import { elementType, type ValueType } from "../../assignment/signature";
import { quote } from "../../common/words";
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
    declare: (name, type) => `const ${name}${hasTypes && elementType(type) ? `: ${showType(type)}` : ""} =`,
    print: (expression, type) =>
      type.endsWith("[][]")
        ? `for (const cells of ${expression}) console.log(cells.join("${type === "char[][]" ? "" : " "}"));`
        : `console.log(${expression});`,
    repeat: (times) => `for (let i = 0; i < ${times}; i++)`,
  };
}

function value(given: unknown, type: ValueType): string {
  if (!Array.isArray(given)) return typeof given === "string" ? quote(given) : String(given);
  if (type === "char[]") return `${quote(given.join(""))}.split("")`;
  return `[${given.map((each) => value(each, elementType(type)!)).join(", ")}]`;
}
