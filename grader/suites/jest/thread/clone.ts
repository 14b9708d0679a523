import { types } from "node:util";

/** `structuredClone` refuses a Proxy, which is what a student's array or object is to a test. */
export function withoutProxies(value: unknown, copies = new Map<unknown, object>()): unknown {
  const isData = Array.isArray(value) || Object.prototype.toString.call(value) === "[object Object]";
  if (!isData && !types.isMap(value) && !types.isSet(value)) return value;
  if (copies.has(value)) return copies.get(value);
  const copy = types.isMap(value)
    ? new Map()
    : types.isSet(value)
      ? new Set()
      : Array.isArray(value)
        ? []
        : {};
  copies.set(value, copy);
  const inner = (part: unknown): unknown => withoutProxies(part, copies);
  if (copy instanceof Map)
    for (const [key, part] of value as Map<unknown, unknown>) copy.set(inner(key), inner(part));
  else if (copy instanceof Set) for (const part of value as Set<unknown>) copy.add(inner(part));
  else for (const [key, part] of Object.entries(value as object)) Reflect.set(copy, key, inner(part));
  return copy;
}
