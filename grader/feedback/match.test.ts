import * as fc from "fast-check";
import { bestOf, isExplained, strengthOf } from "./match";

const seeded = { seed: 1, numRuns: 300 };
const plain = { worksElsewhere: false, isByElement: false };

const on = (student, misconception, likeness = 0) => ({ student, misconception, likeness });
const times = (count: number, comparison) => Array(count).fill(comparison);
const sameWrongAnswer = on("wrong", "wrong", 1);
const bothRight = on("right", "right");

test.each([
  [bothRight, true],
  [on("right", "wrong"), true],
  [sameWrongAnswer, true],
  [on("wrong", "invalid"), true],
  [on("wrong", "wrong", 0), false],
  [on("wrong", "right"), false],
  [on("invalid", "right"), false],
  [on("invalid", "wrong"), false],
])("%j is explained: %s", (comparison, expected) => expect(isExplained(comparison)).toBe(expected));

test("a student must give nine in ten of a misconception's wrong answers", () => {
  const sharing = (shared: number) => [
    ...times(shared, sameWrongAnswer),
    ...times(10 - shared, on("right", "wrong")),
  ];
  expect(strengthOf(sharing(10), plain)).toBe(1);
  expect(strengthOf(sharing(9), plain)).toBe(0.9);
  expect(strengthOf(sharing(8), plain)).toBe(0);
  expect(strengthOf(sharing(4), { ...plain, isByElement: true })).toBe(0.4);
  expect(strengthOf(sharing(3), { ...plain, isByElement: true })).toBe(0);
});

test("failing on the same calls is a weak match, and only for code that works on some call", () => {
  const bothFail = on("invalid", "invalid");
  expect(strengthOf([bothFail, bothRight], plain)).toBe(0.01);
  expect(strengthOf([bothFail, bothFail], plain)).toBe(0);
  expect(strengthOf([bothFail, bothFail], { ...plain, worksElsewhere: true })).toBe(0.01);
  expect(strengthOf([bothFail, on("right", "invalid")], plain)).toBe(0);
});

const verdict = fc.constantFrom("right", "wrong", "invalid");
const comparisons = fc.array(
  fc
    .tuple(verdict, verdict, fc.constantFrom(0, 0.5, 1))
    .map(([student, other, likeness]) =>
      on(student, other, student === "wrong" && other === "wrong" ? likeness : 0),
    ),
);

test("strength is from 0 to 1, whatever the order of the calls", () => {
  fc.assert(
    fc.property(comparisons, fc.boolean(), fc.boolean(), (all, worksElsewhere, isByElement) => {
      const strength = strengthOf(all, { worksElsewhere, isByElement });
      expect(strength).toBeGreaterThanOrEqual(0);
      expect(strength).toBeLessThanOrEqual(1);
      expect(strengthOf(all.toReversed(), { worksElsewhere, isByElement })).toBe(strength);
    }),
    seeded,
  );
});

test("a student who is always right matches nothing", () => {
  fc.assert(
    fc.property(fc.array(verdict), (others) => {
      const all = others.map((other) => on("right", other));
      expect(strengthOf(all, { worksElsewhere: true, isByElement: true })).toBe(0);
    }),
    seeded,
  );
});

describe("the best match", () => {
  const match = (misconception: string, strength: number) => ({ misconception, hint: "A hint.", strength });

  test("may be tied only with another version of itself", () => {
    expect(bestOf([match("a", 0.9), match("b", 1)])).toEqual({ misconception: "b", hint: "A hint." });
    expect(bestOf([match("a", 1), match("a", 1)])?.misconception).toBe("a");
    expect(bestOf([match("a", 1), match("b", 1)])).toBeUndefined();
    expect(bestOf([match("a", 0)])).toBeUndefined();
    expect(bestOf([])).toBeUndefined();
  });

  test("does not depend on the order of the misconceptions", () => {
    const matches = fc.array(fc.tuple(fc.constantFrom("a", "b", "c"), fc.constantFrom(0, 0.01, 0.9, 1)));
    fc.assert(
      fc.property(matches, (pairs) => {
        const all = pairs.map(([name, strength]) => match(name, strength));
        expect(bestOf(all.toReversed())).toEqual(bestOf(all));
      }),
      seeded,
    );
  });
});
