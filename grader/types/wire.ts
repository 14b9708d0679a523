// Values as they are sent between the judge and a guest: plain JSON, with a tagged object for whatever JSON would lose.

export type Wire = null | boolean | number | string | Wire[] | Tagged;

type Tagged =
  | { $: "undefined" }
  | { $: "number" | "bigint" | "opaque"; text: string }
  | { $: "handle"; id: number }
  | { $: "object"; fields: [string, Wire][] }
  | { $: "map"; entries: [Wire, Wire][] };

/** A function, a promise, a cycle: something that can only be named. It equals nothing. */
export class Opaque {
  constructor(readonly text: string) {}
}

/** An object that stays in its guest, under the name of a variable that might hold it. */
export class Handle {
  constructor(
    readonly id: number,
    readonly name = "an object",
  ) {}
}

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
  if (kind !== "Object") return { $: "opaque", text: `a ${kind}` };
  return { $: "object", fields: Object.entries(value).map(([key, field]) => [key, encode(field, path)]) };
}

/** Restores arrays in place, so that they stay in the realm that parsed them. Never throws on bad input. */
export function decode(wire: unknown, depth = 0): unknown {
  if (typeof wire !== "object" || wire === null) return wire;
  if (depth > MAX_DEPTH) return new Opaque("…");
  if (!Array.isArray(wire)) return decodeTagged(wire, depth);
  for (let index = 0; index < wire.length; index++) {
    if (typeof wire[index] === "object") wire[index] = decode(wire[index], depth + 1);
  }
  return wire;
}

function decodeTagged(
  { $, text, fields, entries, id }: Partial<Record<"$" | "text" | "fields" | "entries" | "id", unknown>>,
  depth: number,
): unknown {
  if ($ === "undefined") return undefined;
  if ($ === "handle") return new Handle(Number(id));
  if ($ === "object" && Array.isArray(fields) && fields.every(isField)) {
    return Object.fromEntries(fields.map(([key, field]) => [key, decode(field, depth + 1)]));
  }
  if ($ === "map" && Array.isArray(entries) && entries.every(Array.isArray)) {
    return new Map(entries.map(([key, each]) => [decode(key, depth + 1), decode(each, depth + 1)]));
  }
  if (typeof text !== "string") return new Opaque("something unreadable");
  if ($ === "number") return Number(text);
  if ($ === "bigint" && /^-?\d{1,10000}$/.test(text)) return BigInt(text);
  return new Opaque(text);
}

function isField(field: unknown): field is [string, unknown] {
  return Array.isArray(field) && typeof field[0] === "string";
}
