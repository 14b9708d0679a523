// Node's strict deep equality compares prototypes, and an object that Node made has the guest's own.

import type { Realm } from "./realm";

const COMPARISONS = [
  "deepEqual",
  "notDeepEqual",
  "deepStrictEqual",
  "notDeepStrictEqual",
  "isDeepStrictEqual",
];

/** Node's `assert` or `util`, with comparisons to which Node's plain objects and arrays are like the program's. */
export function comparingIn(realm: Realm, library: object): object {
  return new Proxy(library, {
    get(_, key, proxy): unknown {
      const member: unknown = Reflect.get(library, key);
      if (key === "strict" && member) return member === library ? proxy : comparingIn(realm, member);
      if (!COMPARISONS.includes(key as string) || typeof member !== "function") return member;
      return (...args: unknown[]): unknown => {
        adopt(args.slice(0, 2), realm);
        return Reflect.apply(member, library, args);
      };
    },
  });
}

function adopt(values: unknown[], { global }: Realm): void {
  const homes = new Map<unknown, object>([
    [Object.prototype, global.Object.prototype],
    [Array.prototype, global.Array.prototype],
  ]);
  const reached = new Set(values);
  for (const value of reached) {
    if (typeof value !== "object" || !value || ArrayBuffer.isView(value)) continue;
    const home = homes.get(Object.getPrototypeOf(value));
    if (home) Reflect.setPrototypeOf(value, home);
    for (const part of Object.values(Object.getOwnPropertyDescriptors(value))) reached.add(part.value);
  }
}
