// Node's strict deep equality compares prototypes, and an object that Node created has the prototype of another realm.

import type { Realm } from "../realm/realm";

const COMPARISONS = [
  "deepEqual",
  "notDeepEqual",
  "deepStrictEqual",
  "notDeepStrictEqual",
  "isDeepStrictEqual",
];

/** Wraps `assert` or `util`, so that their comparisons treat Node's plain objects and arrays like the program's. */
export function withRealmEquality(realm: Realm, library: object): object {
  return new Proxy(library, {
    get(_, key, proxy): unknown {
      const member: unknown = Reflect.get(library, key);
      if (key === "strict" && member) return member === library ? proxy : withRealmEquality(realm, member);
      if (!COMPARISONS.includes(key as string) || typeof member !== "function") return member;
      return (...args: unknown[]): unknown => {
        adoptPlainObjects(args.slice(0, 2), realm);
        return Reflect.apply(member, library, args);
      };
    },
  });
}

function adoptPlainObjects(values: unknown[], { global }: Realm): void {
  const ownPrototypes = new Map<unknown, object>([
    [Object.prototype, global.Object.prototype],
    [Array.prototype, global.Array.prototype],
  ]);
  const reached = new Set(values);
  for (const value of reached) {
    if (typeof value !== "object" || !value || ArrayBuffer.isView(value)) continue;
    const prototype = ownPrototypes.get(Object.getPrototypeOf(value));
    if (prototype) Reflect.setPrototypeOf(value, prototype);
    for (const part of Object.values(Object.getOwnPropertyDescriptors(value))) reached.add(part.value);
  }
}
