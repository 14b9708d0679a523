// The kinds of object that hold more than their properties. Student code may have replaced any method of its own realm,
// so these use ours.

import { types } from "node:util";

interface Kind<Type> {
  is(value: object): boolean;
  detailsOf?(value: Type): unknown[];
  create(details: never[]): Type;
  contentsOf?(value: Type): unknown[];
  fill?(value: Type, contents: never[]): void;
}

const TYPED_ARRAY = Object.getPrototypeOf(Uint8Array.prototype) as Uint8Array;
const BOXES = { Number: types.isNumberObject, String: types.isStringObject, Boolean: types.isBooleanObject };

const map: Kind<Map<unknown, unknown>> = {
  is: types.isMap,
  create: () => new Map(),
  contentsOf: (value) => [...Map.prototype.entries.call(value)].flatMap((entry): unknown[] => entry),
  fill(value, contents) {
    Map.prototype.clear.call(value);
    for (let at = 0; at < contents.length; at += 2)
      Map.prototype.set.call(value, contents[at], contents[at + 1]);
  },
};

const set: Kind<Set<unknown>> = {
  is: types.isSet,
  create: () => new Set(),
  contentsOf: (value) => [...(Set.prototype.values.call(value) as Iterable<unknown>)],
  fill(value, contents) {
    Set.prototype.clear.call(value);
    for (const each of contents) Set.prototype.add.call(value, each);
  },
};

const date: Kind<Date> = {
  is: types.isDate,
  create: () => new Date(0),
  contentsOf: (value) => [Date.prototype.getTime.call(value)],
  fill: (value, [time]) => Date.prototype.setTime.call(value, time),
};

const regExp: Kind<RegExp> = {
  is: types.isRegExp,
  detailsOf: (value) => [new RegExp(value).source, new RegExp(value).flags],
  create: ([source, flags]) => new RegExp(source, flags),
};

const typedArray: Kind<Uint8Array> = {
  is: types.isTypedArray,
  detailsOf: (value) =>
    [Symbol.toStringTag, "length"].map((key): unknown => Reflect.get(TYPED_ARRAY, key, value)),
  create([name, length]) {
    if (!/^\w+\dArray$|^Uint8ClampedArray$/.test(name)) throw new TypeError("not a typed array");
    return new (Reflect.get(globalThis, name) as Uint8ArrayConstructor)(Number(length));
  },
  contentsOf: (value) => [...TYPED_ARRAY.values.call(value)],
  fill: (value, contents) => TYPED_ARRAY.set.call(value, contents),
};

const boxed: Kind<object> = {
  is: (value) => Object.values(BOXES).some((is) => is(value)),
  detailsOf(value) {
    const [name] = Object.entries(BOXES).find(([, is]) => is(value))!;
    return [(Reflect.get(globalThis, name) as ObjectConstructor).prototype.valueOf.call(value)];
  },
  create: ([primitive]) => Object(primitive) as object,
};

/** A mirror gets its prototype with its first state, so it does not matter which realm creates it. */
export const KINDS = new Map<string, Kind<object>>(
  Object.entries({
    array: { is: Array.isArray, create: () => [] },
    ...{ map, set, date, regExp, typedArray, boxed },
    error: { is: types.isNativeError, create: () => new Error() },
    object: { is: () => true, create: () => ({}) },
  }),
);

export function kindOf(value: object | symbol): string {
  if (typeof value !== "object") return typeof value;
  if (types.isPromise(value)) return "promise";
  for (const [name, kind] of KINDS) if (kind.is(value)) return name;
  return "object";
}
