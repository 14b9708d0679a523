import * as fc from "fast-check";
import { kindOf, KINDS } from "./kinds";
import { applyState, isSameState, stateOf } from "./state";

const part = fc.oneof(fc.integer({ min: 0, max: 3 }), fc.constantFrom(undefined, NaN, -0, "a"));
const key = fc.constantFrom("a", "b", "c", "0", "1", "5", "__proto__", Symbol.iterator);
const getter = () => 1;
const descriptor = fc.oneof(
  fc.record({ value: part, writable: fc.boolean(), enumerable: fc.boolean() }),
  fc.record({ get: fc.constant(getter), enumerable: fc.boolean() }),
);
const properties = fc.array(fc.tuple(key, descriptor), { maxLength: 4 });
const withProperties = (base) =>
  fc.tuple(base, properties).map(([object, all]) => {
    for (const [name, each] of all) Object.defineProperty(object, name, { ...each, configurable: true });
    return object;
  });

const BASES = {
  object: fc.boolean().map((isBare) => (isBare ? Object.create(null) : {})),
  array: fc.sparseArray(part, { maxLength: 6 }),
  set: fc.array(part).map((items) => new Set(items)),
  map: fc.array(fc.tuple(part, part)).map((entries) => new Map(entries)),
  date: fc.date(),
};

test.each(Object.keys(BASES))("a mirror of one %s can be given the state of any other", (kind) => {
  const objects = withProperties(BASES[kind]);
  fc.assert(
    fc.property(objects, objects, fc.boolean(), (before, after, isFrozen) => {
      if (isFrozen) Object.freeze(after);
      const mirror = KINDS.get(kindOf(after)).create([]);
      applyState(mirror, kind, stateOf(before, kind));
      applyState(mirror, kind, stateOf(after, kind));
      expect(Reflect.ownKeys(mirror)).toEqual(Reflect.ownKeys(after));
      expect(Object.getOwnPropertyDescriptors(mirror)).toEqual(Object.getOwnPropertyDescriptors(after));
      expect(isSameState(stateOf(mirror, kind), stateOf(after, kind))).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
