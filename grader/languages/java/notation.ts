import { elementType, type ValueType } from "../../assignment/signature";
import { quote } from "../../common/words";
import type { Notation } from "../notation";

const UNWRITABLE: Record<string, string> = {
  NaN: "Double.NaN",
  Infinity: "Double.POSITIVE_INFINITY",
  "-Infinity": "Double.NEGATIVE_INFINITY",
};

export const notation: Notation = {
  value: (value, type) =>
    `${elementType(type) && type !== "char[]" ? `new ${type} ` : ""}${initialiser(value, type)}`,
  rows: (rows, type) => ({
    open: "{",
    rows: rows.map((row) => initialiser(row, elementType(type)!)),
    close: "}",
  }),
  declare: (name, type) => `${type} ${name} =`,
  print(expression, type) {
    if (type === "char[][]") return `for (char[] cells : ${expression}) System.out.println(cells);`;
    const method = type.endsWith("[][]") ? "deepToString" : "toString";
    return `System.out.println(${elementType(type) ? `java.util.Arrays.${method}(${expression})` : expression});`;
  },
  repeat: (times) => `for (int i = 0; i < ${times}; i++)`,
};

function initialiser(value: unknown, type: ValueType): string {
  if (Array.isArray(value)) {
    if (type === "char[]") return `${quote(value.join(""))}.toCharArray()`;
    return `{${value.map((each) => initialiser(each, elementType(type)!)).join(", ")}}`;
  }
  if (typeof value === "string") return type === "char" ? character(value) : quote(value);
  const text = String(value);
  return UNWRITABLE[text] ?? (type === "double" && /^-?\d+$/.test(text) ? `${text}.0` : text);
}

function character(value: string): string {
  return `'${value === '"' ? value : value === "'" ? "\\'" : quote(value).slice(1, -1)}'`;
}
