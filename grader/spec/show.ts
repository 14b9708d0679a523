import type { Signature } from "../assignment/signature";
import { involves, isMap } from "../assignment/value-type";
import { cut, quote } from "../common/words";
import type { Notation } from "../languages/notation";
import type { Stage } from "../sandbox/protocol";
import { Handle, Opaque } from "../sandbox/values";

const LONGEST_INLINE = 40;

/** A value as a student would type it. */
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

/** Grids and long values stand in a call under their parameter's name, and are drawn whole below it. */
export function isDrawn(value: unknown, type: string): boolean {
  return type === "char[][]" || show(value).length > LONGEST_INLINE;
}

export interface Shown {
  signature: Signature;
  args: readonly unknown[];
  on?: Handle;
  stage?: Stage;
}

/** A call for a message, in the student's language. */
export function showCall(call: Shown, notation: Notation): string {
  const { signature, on, stage } = call;
  const words = stage?.commandLine;
  if (words) return words.length > 0 ? `The program, run with ${words.map(quote).join(" ")}` : "The program";
  // Java takes half a line to make an empty list.
  const briefly = {
    value: (value: unknown, type: string) =>
      involves(type, "list", "map") ? show(value) : notation.value(value, type),
  };
  const callee = signature.kind === "constructor" ? "new " : on ? `${on.name}.` : "";
  return `${callee}${signature.name}(${argumentsOf(call, briefly, isDrawn)})`;
}

export function argumentsOf(
  { signature: { parameters }, args }: Shown,
  notation: Pick<Notation, "value">,
  isNamed: (value: unknown, type: string) => boolean,
): string {
  const texts = parameters.map(({ name, type }, index) => {
    const value = args[index];
    return value instanceof Handle ? show(value) : isNamed(value, type) ? name : notation.value(value, type);
  });
  return texts.join(", ");
}

/** Such as counter, and counter2 for the second. */
export function variableFor(className: string, number: number): string {
  return className[0].toLowerCase() + className.slice(1) + (number > 1 ? number : "");
}

/** Such as grid[2][0]. */
export function showPlace(name: string, path: readonly number[]): string {
  return name + path.map((index) => `[${index}]`).join("");
}
