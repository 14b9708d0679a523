import { posix } from "node:path";
import { quote } from "../../common/words";
import {
  elementType,
  isArrayOfArrays,
  isCharArray,
  isCharGrid,
  isCollection,
  isMap,
  type ValueType,
} from "../../types/value-type";
import { Handle } from "../../types/wire";
import { codeOf } from "../code-of";
import type { Destination, Notation } from "../notation";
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
      isArrayOfArrays(type)
        ? `for (const cells of ${expression}) console.log(cells.join("${isCharGrid(type) ? "" : " "}"));`
        : `console.log(${expression});`,
    attempt: (statement) => `try { ${statement} } catch {}`,
    repeat: (times) => `for (let i = 0; i < ${times}; i++)`,
    paste: (statements, destination) =>
      destination.hasRequiredMain
        ? { text: statements }
        : { text: [...importsFor(statements, destination), statements].join("\n"), place: "end" },
  };
}

/** Imports for the classes, enums and functions that the statements use and the file does not mention. */
function importsFor(statements: string, { file, others }: Destination): string[] {
  const mentioned = new Set(codeOf(file.text).match(/[\w$]+/g));
  const used = new Set(codeOf(statements).match(/(?<![.\w$])([A-Z]\w*|\w+(?=\())/g));
  // Follow the student's style: Node needs an extension in an import, and most TypeScript setups leave it out.
  const [, extension = ""] =
    /from ["']\.[^"']*(\.[jt]s)["']/.exec([file, ...others].map(({ text }) => text).join()) ?? [];
  return [...used].flatMap((name) => {
    const exported = new RegExp(
      `export (default )?(abstract |const )?(class|enum|function|const) ${name}\\b`,
    );
    const source = mentioned.has(name) ? undefined : others.find(({ text }) => exported.test(text));
    if (!source) return [];
    const relative = posix.relative(posix.dirname(file.path), source.path).replace(/\.\w+$/, extension);
    const isDefault = exported.exec(source.text)![1] !== undefined;
    const specifier = relative.startsWith(".") ? relative : `./${relative}`;
    return `import ${isDefault ? name : `{ ${name} }`} from ${quote(specifier)};`;
  });
}

function value(given: unknown, type: ValueType): string {
  if (given instanceof Handle) return given.name;
  if (type.kind === "nullable") return given === null ? "null" : value(given, type.of);
  if (type.kind === "enum") return `${type.name}.${String(given)}`;
  if (type.kind === "map" && isMap(given)) {
    const entries = [...given].map(([key, each]) => `[${value(key, type.key)}, ${value(each, type.of)}]`);
    return `new Map([${entries.join(", ")}])`;
  }
  if (!Array.isArray(given)) return typeof given === "string" ? quote(given) : String(given);
  if (isCharArray(type)) return `${quote(given.join(""))}.split("")`;
  return `[${given.map((each) => value(each, elementType(type)!)).join(", ")}]`;
}
