import type { Signature } from "../assignment/signature";
import { cut } from "../common/words";
import { Handle, Opaque } from "../sandbox/values";

const LONGEST_INLINE = 40;

/** A student's object, under the name of a variable that might hold it. */
export class NamedHandle extends Handle {
  constructor(
    id: number,
    readonly name: string,
  ) {
    super(id);
  }
}

/** A value as a student would type it. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (value instanceof Opaque) return value.text;
  if (value instanceof Handle) return value instanceof NamedHandle ? value.name : "an object";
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

interface Shown {
  signature: Signature;
  args: readonly unknown[];
  on?: NamedHandle;
}

export function showCall({ signature: { kind, name, parameters }, args, on }: Shown): string {
  const shown = args.map((value, index) =>
    isDrawn(value, parameters[index].type) ? parameters[index].name : show(value),
  );
  return `${kind === "constructor" ? "new " : on ? `${on.name}.` : ""}${name}(${shown.join(", ")})`;
}

/** Such as grid[2][0]. */
export function showPlace(name: string, path: readonly number[]): string {
  return name + path.map((index) => `[${index}]`).join("");
}
