import * as fc from "fast-check";
import { parseType } from "../types/parse";
import { valuesOf } from "../types/generators";
import { decode, encode, Unordered } from "../types/wire";
import { describeDifference } from "./describe-difference";
import { findDifference } from "./values";

const seeded = { seed: 1, numRuns: 300 };

const differenceOf = (type: string, expected: unknown, actual: unknown, tolerance?: number) =>
  findDifference([expected], actual, parseType(type), { tolerance, mix: false });
const mapOf = (key: unknown, value: unknown) => new Map([[key, value]]);

test.each([
  ["double", 0.3, 0.1 + 0.2, true],
  ["double", 0, -0, true],
  ["double", Math.sin(Math.PI), 0, true],
  ["double", 6.67e-11, 6.674e-11, true],
  ["double", 6.67e-11, 6.68e-11, false],
  ["double", 6.67e-11, 0, false],
  ["double?[]?", [0.3, null], [0.1 + 0.2, null], true],
  ["List<double[]>", [[1, 6.67e-11]], [[1, 0]], false],
  ["Map<String,double>", mapOf("G", 6.67e-11), mapOf("G", 0), false],
  ["Map<double,int>", mapOf(0.3, 1), mapOf(0.1 + 0.2, 1), true],
  ["Map<double,int>", mapOf(0.3, 1), mapOf(0.3, 1).set(0.1 + 0.2, 1), false],
  ["Map<double,int>", mapOf(0.3, 2e9), mapOf(0.3, 2e9 + 1), false],
  ["Map<int,double>", mapOf(2e9, 0.3), mapOf(2e9 + 1, 0.3), false],
  ["Map<int,int>", mapOf(2n ** 60n, 1), mapOf(2n ** 60n + 1n, 1), false],
  ["double", 6227020800, 6227020801, false],
  ["double", 6227020800, 6227020800.000001, true],
  ["int", 2n ** 60n, 2 ** 60, true],
  ["int", 2n ** 60n + 1n, 2 ** 60, false],
])("as a %s, %p and %p are equal: %s", (type, expected, actual, verdict) =>
  expect(!differenceOf(type, expected, actual)).toBe(verdict),
);

test("a stated tolerance is all that a double must meet, and does nothing for an int", () => {
  expect(differenceOf("double", 6.67e-11, 0, 1e-9)).toBeUndefined();
  expect(differenceOf("double", 1000, 1009, 0.01)).toBeUndefined();
  expect(differenceOf("int", 1000, 1001, 0.01)).toBeDefined();
});

test("a double above 1e-11 may be off in its twelfth digit, and not in its second", () => {
  const sizes = fc.double({ min: 1.1e-11, max: 1e300, noNaN: true });
  fc.assert(
    fc.property(sizes, fc.constantFrom(1, -1), (size, sign) => {
      const expected = sign * size;
      expect(differenceOf("double", expected, expected * (1 + 1e-12))).toBeUndefined();
      expect(differenceOf("double", expected, expected * 1.01)).toBeDefined();
    }),
    seeded,
  );
});

test("a large whole number survives encoding, and differs from its neighbour", () => {
  const crossed = (value: unknown) => decode(JSON.parse(JSON.stringify(encode(value))));
  fc.assert(
    fc.property(fc.bigInt(2n ** 53n, 10n ** 40n), (whole) => {
      expect(differenceOf("int[]", crossed([whole]), crossed([whole]))).toBeUndefined();
      const difference = differenceOf("int[]", crossed([whole]), crossed([whole + 1n]));
      expect(describeDifference("all", difference, undefined)).toBe(
        `all[0] should be ${whole}, but is ${whole + 1n}.`,
      );
    }),
    seeded,
  );
});

const grids = fc.array(fc.array(fc.integer(), { minLength: 1 }), { minLength: 1 });

test("a value equals its copy, and a difference names the one element that was changed", () => {
  fc.assert(
    fc.property(grids, fc.nat(), fc.nat(), (grid, anyRow, anyColumn) => {
      const copy = structuredClone(grid);
      expect(differenceOf("int[][]", grid, copy)).toBeUndefined();
      const row = anyRow % grid.length;
      const column = anyColumn % grid[row].length;
      copy[row][column]++;
      expect(differenceOf("int[][]", grid, copy).path).toEqual([row, column]);
    }),
    seeded,
  );
});

test("the order of a map's keys makes no difference, and a missing key does", () => {
  const entries = fc.uniqueArray(fc.tuple(fc.string(), fc.integer()), {
    selector: ([key]) => key,
    minLength: 1,
  });
  fc.assert(
    fc.property(entries, (all) => {
      expect(differenceOf("Map<String,int>", new Map(all), new Map(all.toReversed()))).toBeUndefined();
      expect(differenceOf("Map<String,int>", new Map(all), new Map(all.slice(1)))).toBeDefined();
      expect(differenceOf("Map<String,int>", new Map(all.slice(1)), new Map(all))).toBeDefined();
    }),
    seeded,
  );
});

describe("a collection", () => {
  const POINT = { kind: "record", fields: ["x", "y"].map((name) => ({ name, type: parseType("double") })) };
  const explain = (expected, actual, type, options = {}) => {
    const difference = findDifference(
      [expected],
      actual,
      typeof type === "string" ? parseType(type) : type,
      options,
    );
    return difference && describeDifference("it", difference, String);
  };

  test.each([
    ["Set<int>", new Set([1, 2]), new Set([2, 1]), undefined],
    ["Set<int>", new Set([1, 2]), new Set([1]), "it is missing the element 2."],
    ["Set<int>", new Set([1]), [1], "it should be Set {1}, but is [1]."],
    ["Set<List<int>>", new Set([[1], [2]]), new Set([[2], [1]]), undefined],
    [
      "TreeSet<int>",
      new Set([1, 2]),
      new Set([2, 1]),
      "it has the right contents, but should be in the order [1, 2].",
    ],
    ["Collection<int>", Unordered.from([1, 1, 2]), [2, 1, 1], undefined],
    ["Collection<int>", Unordered.from([1, 1, 2]), [2, 2, 1], "it is missing the element 1."],
    ["Queue<int>", [1, 2], Unordered.from([2, 1]), "it[0] should be 1, but is 2."],
    [POINT, { x: 0.3, y: 1 }, { y: 1, x: 0.1 + 0.2 }, undefined],
    [POINT, { x: 0, y: 1 }, { x: 0 }, "it.y should be 1, but is undefined."],
    [POINT, { x: 0, y: 1 }, { x: 0, y: 1, z: 2 }, "it.z should be undefined, but is 2."],
    ["BigInteger", 5n, 5, "it should be 5n, but is 5."],
    ["float", 0.33333334, 0.3333333, undefined],
    ["float", 0.33333334, 0.333, "it should be 0.33333334, but is 0.333."],
  ])("number %#", (type, expected, actual, message) => expect(explain(expected, actual, type)).toBe(message));

  test("with anyOrder, agrees with each of its permutations and with nothing shorter", () => {
    const lists = valuesOf(parseType("List<String>")).chain((list) =>
      fc.tuple(fc.constant(list), fc.shuffledSubarray(list)),
    );
    fc.assert(
      fc.property(lists, ([list, some]) => {
        const isEqual = explain(list, some, "List<String>", { anyOrder: true }) === undefined;
        expect(isEqual).toBe(some.length === list.length);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
