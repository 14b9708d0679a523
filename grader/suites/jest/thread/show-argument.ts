import { inspect, types } from "node:util";
import { cut, quote } from "../../../common/words";
import { isObject } from "../../../mirror/messages";

const MAX_DEPTH = 4;
const MAX_PARTS = 30;

/** Looking into one of the student's values could run their code. */
export function describeStudents(value: object): string {
  return typeof value === "function" ? "yourFunction" : "yourValue";
}

/** Runs no getter. Unlike `inspect`, it shows no stack and nothing of Node's own. */
export function showArgument(value: unknown, isStudents: (value: unknown) => boolean, depth = 0): string {
  if (typeof value === "string") return quote(cut(value, 200));
  if (!isObject(value)) return inspect(value);
  if (isStudents(value)) return describeStudents(value);
  if (typeof value === "function") return showFunction(value);
  if (types.isPromise(value)) return "aPromise";
  if (types.isProxy(value) || depth >= MAX_DEPTH) return "…";
  if (types.isNativeError(value)) return `new Error(${quote(cut(String(value.message), 200))})`;
  if (types.isDate(value)) return `new Date(${quote(String(Date.prototype.toJSON.call(value)))})`;
  if (types.isRegExp(value) || types.isTypedArray(value))
    return inspect(value, { maxArrayLength: MAX_PARTS, breakLength: Infinity });

  const inner = (part: unknown): string => showArgument(part, isStudents, depth + 1);
  const partAt = (key: string | number): string => inner(Reflect.getOwnPropertyDescriptor(value, key)?.value);
  if (types.isSet(value) || types.isMap(value))
    return `new ${types.isSet(value) ? "Set" : "Map"}(${showArgument([...value], isStudents, depth)})`;
  if (Array.isArray(value)) return `[${listOfParts(value.length, partAt)}]`;
  const keys = Object.keys(value);
  const fieldAt = (index: number): string =>
    `${/^\w+$/.test(keys[index]) ? keys[index] : quote(keys[index])}: ${partAt(keys[index])}`;
  return keys.length === 0 ? "{}" : `{ ${listOfParts(keys.length, fieldAt)} }`;
}

function listOfParts(count: number, showPart: (index: number) => string): string {
  const shown = Array.from({ length: Math.min(count, MAX_PARTS) }, (_, index) => showPart(index));
  return [...shown, ...(count > MAX_PARTS ? [`… ${count - MAX_PARTS} more`] : [])].join(", ");
}

function showFunction(value: object): string {
  if ("_isMockFunction" in value) return "jest.fn()";
  const source = Function.prototype.toString.call(value).replace(/\s+/g, " ");
  return source.length <= 60 && !source.includes("[native code]")
    ? source
    : (value as () => void).name || "aFunction";
}
