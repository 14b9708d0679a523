// Values as they appear in messages, in any language.

import { cut, quote } from "../common/words";
import { isMap } from "./value-type";
import { Handle, Opaque } from "./wire";

export function show(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? `${value}n` : String(value);
  if (value instanceof Opaque) return value.text;
  if (value instanceof Handle) return value.name;
  if (Array.isArray(value)) return `[${value.map(show).join(", ")}]`;
  if (isMap(value))
    return `Map {${[...value].map(([key, each]) => `${show(key)} => ${show(each)}`).join(", ")}}`;
  if (typeof value !== "object" || value === null) return String(value);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${show(field)}`);
  return `{${fields.join(", ")}}`;
}

export function showBriefly(value: unknown): string {
  return cut(show(value), 120);
}

/** Such as grid[2][0]. */
export function showPlace(name: string, path: readonly number[]): string {
  return name + path.map((index) => `[${index}]`).join("");
}
