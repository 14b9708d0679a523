// Values as they are sent between the judge and a guest: plain JSON, with a tagged object for whatever JSON would lose.

import { Callback, type CallbackCode } from "./callback";

export type Wire = null | boolean | number | string | Wire[] | Tagged;

type Tagged =
  | { $: "undefined" }
  | { $: "number" | "bigint" | "date" | "opaque"; text: string }
  | { $: "handle"; id: number }
  | { $: "object"; fields: [string, Wire][] }
  | { $: "map"; entries: [Wire, Wire][] }
  | { $: "set" | "unordered"; items: Wire[] }
  | { $: "function"; code: CallbackCode };

/** A cycle, a symbol, a function where data belongs: something that can only be named. It equals nothing. */
export class Opaque {
  readonly [Symbol.toStringTag] = "Opaque";

  constructor(readonly text: string) {}
}

/** An object that stays in its guest, under the name of a variable that might hold it. */
export class Handle {
  readonly [Symbol.toStringTag] = "Handle";

  constructor(
    readonly id: number,
    readonly name = "an object",
  ) {}
}

/** A sequence whose order is an accident, such as the values of a Java HashMap. */
export class Unordered extends Array<unknown> {}

const MAX_DEPTH = 16;

export function encode(value: unknown, ancestors: readonly unknown[] = []): Wire {
  switch (typeof value) {
    case "string":
    case "boolean":
      return value;
    case "number":
      return Number.isFinite(value) ? value : { $: "number", text: String(value) };
    case "bigint":
      return { $: "bigint", text: String(value) };
    case "undefined":
      return { $: "undefined" };
    case "object":
      return value === null ? null : encodeObject(value, ancestors);
    default:
      return { $: "opaque", text: `a ${typeof value}` };
  }
}

function encodeObject(value: object, ancestors: readonly unknown[]): Wire {
  if (value instanceof Handle) return { $: "handle", id: value.id };
  if (value instanceof Opaque) return { $: "opaque", text: value.text };
  if (value instanceof Callback) return { $: "function", code: value.code };
  if (value instanceof Unordered) return { $: "unordered", items: encode([...value], ancestors) as Wire[] };
  if (ancestors.includes(value)) return { $: "opaque", text: "itself" };
  if (ancestors.length >= MAX_DEPTH) return { $: "opaque", text: "…" };
  const path = [...ancestors, value];
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    // By index: a student may have replaced the array's methods.
    const items = value as ArrayLike<unknown>;
    const encoded: Wire[] = [];
    for (let index = 0; index < items.length; index++) encoded.push(encode(items[index], path));
    return encoded;
  }
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  if (kind === "Map") {
    const entries = Array.from(value as Map<unknown, unknown>);
    return { $: "map", entries: entries.map(([key, each]) => [encode(key, path), encode(each, path)]) };
  }
  if (kind === "Set")
    return { $: "set", items: Array.from(value as Set<unknown>, (each) => encode(each, path)) };
  if (kind === "Date") return { $: "date", text: String(Date.prototype.getTime.call(value)) };
  if (kind !== "Object") return { $: "opaque", text: `a ${kind}` };
  return { $: "object", fields: Object.entries(value).map(([key, field]) => [key, encode(field, path)]) };
}

/** Never changes its input, and never throws on bad input. */
export function decode(wire: unknown): unknown {
  return decodeAt(wire, 0, false);
}

/**
 * For a call's arguments. Unlike a guest's answers, they come from the judge and may hold callbacks.
 * Arrays are restored in place, so that they stay in the realm that parsed them.
 */
export function decodeArguments(wire: unknown): unknown {
  return decodeAt(wire, 0, true);
}

function decodeAt(wire: unknown, depth: number, isArgument: boolean): unknown {
  if (typeof wire !== "object" || wire === null) return wire;
  if (depth > MAX_DEPTH) return new Opaque("…");
  if (!Array.isArray(wire)) return decodeTagged(wire as Record<string, unknown>, depth, isArgument);
  let items: unknown[] = wire;
  for (let index = 0; index < wire.length; index++) {
    if (typeof wire[index] !== "object") continue;
    if (items === wire && !isArgument) items = [...items];
    items[index] = decodeAt(wire[index], depth + 1, isArgument);
  }
  return items;
}

function decodeTagged(
  { $, text, fields, entries, items, id, code }: Record<string, unknown>,
  depth: number,
  isArgument: boolean,
): unknown {
  const inner = (each: unknown): unknown => decodeAt(each, depth + 1, isArgument);
  if ($ === "undefined") return undefined;
  if ($ === "handle") return new Handle(Number(id));
  if ($ === "object" && Array.isArray(fields) && fields.every(isField)) {
    return Object.fromEntries(fields.map(([key, field]) => [key, inner(field)]));
  }
  if ($ === "map" && Array.isArray(entries) && entries.every(Array.isArray)) {
    return new Map(entries.map(([key, each]) => [inner(key), inner(each)]));
  }
  if (($ === "set" || $ === "unordered") && Array.isArray(items)) {
    const values = items.map(inner);
    return $ === "set" ? new Set(values) : Unordered.from(values);
  }
  if ($ === "function" && isArgument) return new Callback(code as CallbackCode);
  if (typeof text !== "string") return new Opaque("something unreadable");
  if ($ === "number") return Number(text);
  if ($ === "date") return new Date(Number(text));
  if ($ === "bigint" && /^-?\d{1,10000}$/.test(text)) return BigInt(text);
  return new Opaque(text);
}

function isField(field: unknown): field is [string, unknown] {
  return Array.isArray(field) && typeof field[0] === "string";
}
