// Values as they appear in messages, in any language.

import { cut, quote } from "../common/words";
import { Callback, showCallback } from "./callback";
import { isDate, isMap, isSet, type Step } from "./values";
import { Handle, Opaque } from "./wire";
import type { ValueType } from "./value-type";

export type Show = (value: unknown, type?: ValueType) => string;

/** How one language words a message about a value. */
export interface Wording {
  /** Replaces `show`. */
  show?: Show;
  /** Puts our own words into its terms, such as "list" for "array". */
  reword?: (text: string) => string;
}

export function show(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? `${value}n` : String(value);
  if (value instanceof Opaque) return value.text;
  if (value instanceof Handle) return value.name;
  if (value instanceof Callback) return showCallback(value);
  if (isDate(value)) return Number.isNaN(value.getTime()) ? "Invalid Date" : value.toISOString();
  if (isSet(value)) return `Set {${[...value].map(show).join(", ")}}`;
  if (Array.isArray(value)) return `[${value.map(show).join(", ")}]`;
  if (isMap(value))
    return `Map {${[...value].map(([key, each]) => `${show(key)} => ${show(each)}`).join(", ")}}`;
  if (typeof value !== "object" || value === null) return String(value);
  const fields = Object.entries(value).map(
    ([key, field]) => `${/^\w+$/.test(key) ? key : quote(key)}: ${show(field)}`,
  );
  return `{${fields.join(", ")}}`;
}

export function showBriefly(value: unknown, wording: Wording = {}, type?: ValueType): string {
  return cut(wording.show?.(value, type) ?? show(value), 120);
}

/** Such as grid[2][0] or people[1].name. */
export function showPlace(name: string, path: readonly Step[]): string {
  const showStep = (step: Step): string =>
    typeof step === "string" && /^[A-Za-z_]\w*$/.test(step) ? `.${step}` : `[${showBriefly(step)}]`;
  return name + path.map(showStep).join("");
}
