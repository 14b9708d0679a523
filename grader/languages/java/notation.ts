import { elementType, isMap, shapeOf, type ValueType } from "../../assignment/value-type";
import { quote } from "../../common/words";
import { Handle } from "../../sandbox/values";
import { codeOf } from "../code-of";
import type { Notation } from "../notation";
import { showType, typeArgumentsOf } from "./types";

const UNWRITABLE: Record<string, string> = {
  NaN: "Double.NaN",
  Infinity: "Double.POSITIVE_INFINITY",
  "-Infinity": "Double.NEGATIVE_INFINITY",
};

export const notation: Notation = {
  value: expression,
  rows: (rows, type) => ({
    open: "{",
    rows: rows.map((row) => initialiser(row, elementType(type)!)),
    close: "}",
  }),
  // The student's parameter may be a List or an ArrayList.
  declare: (name, type) =>
    `${["list", "map"].includes(shapeOf(type).kind) ? "var" : showType(type, true)} ${name} =`,
  print(expression, type) {
    if (type === "char[][]") return `for (char[] cells : ${expression}) System.out.println(cells);`;
    const method = type.endsWith("[][]") ? "deepToString" : "toString";
    return `System.out.println(${type.endsWith("[]") ? `java.util.Arrays.${method}(${expression})` : expression});`;
  },
  attempt: (statement) => `try { ${statement} } catch (Exception expected) {}`,
  repeat: (times) => `for (int i = 0; i < ${times}; i++)`,
  paste(statements, { file, others }) {
    if (!/\bvoid\s+main\s*\(/.test(codeOf(file.text))) return { text: statements, place: "new-main" };
    const hasCheckedExceptions = [file, ...others].some(({ text }) =>
      [...codeOf(text).matchAll(/(\w+)\s*\([^()]*\)\s*throws\b/g)].some(([, name]) =>
        statements.includes(`${name}(`),
      ),
    );
    if (!hasCheckedExceptions) return { text: statements };
    const block = statements.startsWith("{") ? statements : `{\n${statements.replace(/^/gm, "  ")}\n}`;
    return { text: `try ${block} catch (Exception thrown) {\n  thrown.printStackTrace();\n}` };
  },
};

function expression(value: unknown, type: ValueType): string {
  return `${type.endsWith("[]") && type !== "char[]" ? `new ${showType(type, true)} ` : ""}${initialiser(value, type)}`;
}

function initialiser(value: unknown, type: ValueType): string {
  const shape = shapeOf(type);
  if (value instanceof Handle) return value.name;
  if (shape.kind === "nullable") return value === null ? "null" : expression(value, shape.of);
  if (shape.kind === "enum") return `${shape.name}.${String(value)}`;
  if (shape.kind === "map" && isMap(value)) {
    const entries = [...value].map(
      ([key, each]) => `java.util.Map.entry(${expression(key, shape.key)}, ${expression(each, shape.of)})`,
    );
    return collection("HashMap", type, "java.util.Map.ofEntries", entries);
  }
  if (Array.isArray(value) && "of" in shape) {
    if (shape.kind === "list")
      return collection(
        "ArrayList",
        type,
        "java.util.Arrays.asList",
        value.map((each) => expression(each, shape.of)),
      );
    if (type === "char[]") return `${quote(value.join(""))}.toCharArray()`;
    return `{${value.map((each) => initialiser(each, shape.of)).join(", ")}}`;
  }
  if (typeof value === "string") return type === "char" ? character(value) : quote(value);
  const text = String(value);
  return UNWRITABLE[text] ?? (type === "double" && /^-?\d+$/.test(text) ? `${text}.0` : text);
}

function collection(name: string, type: ValueType, maker: string, items: string[]): string {
  return `new java.util.${name}${typeArgumentsOf(type, true)}(${items.length > 0 ? `${maker}(${items.join(", ")})` : ""})`;
}

function character(value: string): string {
  return `'${value === '"' ? value : value === "'" ? "\\'" : quote(value).slice(1, -1)}'`;
}
