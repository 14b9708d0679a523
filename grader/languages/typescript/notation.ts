import { posix } from "node:path";
import { quote } from "../../common/words";
import { show } from "../../types/show";
import type { Signature } from "../../types/signature";
import {
  elementType,
  isArrayOfArrays,
  isCharArray,
  isCharGrid,
  isCollection,
  isScalar,
  typesWithin,
  type ValueType,
} from "../../types/value-type";
import { ANY, isDate, isMap, isRecord, isSet, typeAt, typeOfValue } from "../../types/values";
import { Handle } from "../../types/wire";
import { codeOf } from "../code-of";
import type { Destination, Notation } from "../notation";
import { showType } from "./show-type";

export function notationFor(hasTypes: boolean): Notation {
  return {
    value,
    rows: (rows, type) => ({
      open: "[",
      rows: rows.map((row) => value(row, elementType(type)!)),
      close: "]",
    }),
    access,
    typeArguments: () => "",
    declare: (name, type) =>
      `const ${name}${hasTypes && needsAnnotation(type) ? `: ${showType(type)}` : ""} =`,
    print,
    attempt: (statement) => `try { ${statement} } catch {}`,
    repeat: (times) => `for (let i = 0; i < ${times}; i++)`,
    paste: (statements, destination) =>
      destination.hasRequiredMain
        ? { text: statements }
        : { text: [...importsFor(statements, destination), statements].join("\n"), place: "end" },
  };
}

/** An empty array has no type of its own. A type with a name may not be in scope. */
function needsAnnotation(type: ValueType): boolean {
  return isCollection(type) && !typesWithin(type).some(({ kind }) => kind === "any" || kind === "record");
}

function print(expression: string, type: ValueType): string {
  if (type.kind === "promise") return `${expression}.then(console.log);`;
  if (type.kind === "list" && type.name.startsWith("Iter")) return `console.log([...${expression}]);`;
  if (!isArrayOfArrays(type)) return `console.log(${expression});`;
  return `for (const cells of ${expression}) console.log(cells.join("${isCharGrid(type) ? "" : " "}"));`;
}

function access({ access, name }: Signature, owner: string, args: string[]): string | undefined {
  const object = owner.slice(0, -1);
  switch (access) {
    case "get":
      return owner + name;
    case "set":
      return `${owner}${name} = ${args[0]}`;
    case "iterate":
      return `${object}[Symbol.iterator]()`;
    case "invoke":
      return `${object}(${args.join(", ")})`;
    case "create":
      return args[0];
    case "get-element":
      return `${object}[${args[0]}]`;
    case "set-element":
      return `${object}[${args[0]}] = ${args[1]}`;
    default:
      return undefined;
  }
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

function value(given: unknown, declared: ValueType): string {
  if (declared.kind === "promise") return `Promise.resolve(${value(given, declared.of)})`;
  if (given instanceof Handle) return given.name;
  const type = typeOfValue(given, declared);
  const inner = "of" in type ? type.of : ANY;
  if (typeof given === "string") return type.kind === "enum" ? `${type.name}.${given}` : quote(given);
  if (typeof given === "bigint") return isScalar(type, "long") ? String(given) : `${given}n`;
  if (isDate(given)) return `new Date(${quote(show(given))})`;
  if (isSet(given)) return `new Set([${[...given].map((each) => value(each, inner)).join(", ")}])`;
  if (isMap(given)) {
    const keyType = type.kind === "map" ? type.key : ANY;
    const entries = [...given].map(([key, each]) => `[${value(key, keyType)}, ${value(each, inner)}]`);
    return `new Map([${entries.join(", ")}])`;
  }
  if (isRecord(given)) {
    const fields = Object.entries(given).map(
      ([name, each]) => `${/^\w+$/.test(name) ? name : quote(name)}: ${value(each, typeAt(type, name))}`,
    );
    return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
  }
  if (!Array.isArray(given)) return show(given);
  if (isCharArray(type)) return `${quote(given.join(""))}.split("")`;
  const array = `[${given.map((each, index) => value(each, typeAt(type, index))).join(", ")}]`;
  return type.kind === "list" && type.name === "Iterator" ? `${array}.values()` : array;
}
