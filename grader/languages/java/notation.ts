import { quote } from "../../common/words";
import {
  elementType,
  isArrayOfArrays,
  isCharArray,
  isCharGrid,
  isMap,
  isScalar,
  type ValueType,
} from "../../types/value-type";
import { Handle } from "../../types/wire";
import { codeOf } from "../code-of";
import type { Notation } from "../notation";
import { showType, typeArguments } from "./types";

const NON_FINITE: Record<string, string> = {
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
    `${type.kind === "list" || type.kind === "map" ? "var" : showType(type, true)} ${name} =`,
  print(expression, type) {
    if (isCharGrid(type)) return `for (char[] cells : ${expression}) System.out.println(cells);`;
    if (type.kind !== "array") return `System.out.println(${expression});`;
    const method = isArrayOfArrays(type) ? "deepToString" : "toString";
    return `System.out.println(java.util.Arrays.${method}(${expression}));`;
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
  const text = initialiser(value, type);
  return type.kind === "array" && !isCharArray(type) ? `new ${showType(type, true)} ${text}` : text;
}

function initialiser(value: unknown, type: ValueType): string {
  if (value instanceof Handle) return value.name;
  if (type.kind === "nullable") return value === null ? "null" : expression(value, type.of);
  if (type.kind === "enum") return `${type.name}.${String(value)}`;
  if (type.kind === "map" && isMap(value)) {
    const entries = [...value].map(
      ([key, each]) => `java.util.Map.entry(${expression(key, type.key)}, ${expression(each, type.of)})`,
    );
    return collection("HashMap", [type.key, type.of], "java.util.Map.ofEntries", entries);
  }
  if (Array.isArray(value) && "of" in type) {
    if (type.kind === "list")
      return collection(
        "ArrayList",
        [type.of],
        "java.util.Arrays.asList",
        value.map((each) => expression(each, type.of)),
      );
    if (isCharArray(type)) return `${quote(value.join(""))}.toCharArray()`;
    return `{${value.map((each) => initialiser(each, type.of)).join(", ")}}`;
  }
  if (typeof value === "string") return isScalar(type, "char") ? character(value) : quote(value);
  const text = String(value);
  return NON_FINITE[text] ?? (isScalar(type, "double") && /^-?\d+$/.test(text) ? `${text}.0` : text);
}

function collection(name: string, types: ValueType[], factory: string, items: string[]): string {
  const contents = items.length > 0 ? `${factory}(${items.join(", ")})` : "";
  return `new java.util.${name}${typeArguments(types, true)}(${contents})`;
}

function character(value: string): string {
  if (value === '"') return `'"'`;
  if (value === "'") return "'\\''";
  return `'${quote(value).slice(1, -1)}'`;
}
