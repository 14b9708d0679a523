import type { Signature } from "../assignment/signature";
import { cut } from "../common/words";
import { Opaque } from "../sandbox/values";

const LONGEST_INLINE = 40;

/** A value as a student would type it. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (value instanceof Opaque) return value.text;
  if (Array.isArray(value)) return `[${value.map(show).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${show(field)}`);
  return `{${fields.join(", ")}}`;
}

export function showBriefly(value: unknown): string {
  return cut(show(value), 120);
}

/** Grids and long values stand in a call under their parameter's name, and are drawn whole below it. */
export function isDrawn(value: unknown, type: string): boolean {
  return type === "char[][]" || show(value).length > LONGEST_INLINE;
}

export function showCall({ name, parameters }: Signature, args: readonly unknown[]): string {
  const shown = args.map((value, index) =>
    isDrawn(value, parameters[index].type) ? parameters[index].name : show(value),
  );
  return `${name}(${shown.join(", ")})`;
}

/** Such as tank[2][0]. */
export function showPlace(name: string, path: readonly number[]): string {
  return name + path.map((index) => `[${index}]`).join("");
}
