import { beforeEach, describe, expect, jest, test } from "@jest/globals";
import { asPrice, cheapestFirst, Inventory, OutOfStock, totalOf } from "./inventory";

describe("Inventory", () => {
  let stock;
  beforeEach(() => {
    stock = new Inventory();
    stock.add("pear", 2);
    stock.add("fig");
  });

  test("starts empty", () => expect(new Inventory().names()).toEqual([]));
  test("counts one by default", () => expect(stock.countOf("fig")).toBe(1));
  test("has none of an unknown item", () => expect(stock.countOf("plum")).toBe(0));
  test("lists its names in order", () => expect(stock.names()).toEqual(["fig", "pear"]));
  test("refuses a count of 0", () => expect(() => stock.add("fig", 0)).toThrow(RangeError));
  test("cannot give more than it has", () => expect(() => stock.take("pear", 3)).toThrow(OutOfStock));
  test("adds up", () => {
    stock.add("pear", 3);
    expect(stock.countOf("pear")).toBe(5);
  });
  test("forgets an item that has run out", () => {
    stock.take("fig");
    expect(stock.names()).toEqual(["pear"]);
  });
  test("visits each item", () => {
    const visit = jest.fn();
    stock.forEach(visit);
    expect(visit.mock.calls).toEqual([
      ["fig", 1],
      ["pear", 2],
    ]);
  });
});

describe("cheapestFirst", () => {
  const items = () => [900, 80, 1000].map((cents) => ({ cents }));
  test("sorts by price", () =>
    expect(cheapestFirst(items()).map(({ cents }) => cents)).toEqual([80, 900, 1000]));
  test("takes an empty list", () => expect(cheapestFirst([])).toEqual([]));
  test("leaves its argument alone", () => {
    const given = items();
    cheapestFirst(given);
    expect(given).toEqual(items());
  });
});

test.each([
  [0, "$0.00"],
  [5, "$0.05"],
  [99, "$0.99"],
  [100, "$1.00"],
  [12345, "$123.45"],
])("%i cents are %s", (cents, text) => expect(asPrice(cents)).toBe(text));

describe("totalOf", () => {
  test("adds the prices", () => expect(totalOf(["a", "bc"], async (name) => name.length)).resolves.toBe(3));
  test("is 0 for nothing", () => expect(totalOf([], jest.fn())).resolves.toBe(0));
  test("passes an error on", () =>
    expect(totalOf(["a"], () => Promise.reject(new Error("offline")))).rejects.toThrow("offline"));
});
