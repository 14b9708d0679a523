import * as fc from "fast-check";
import { valuesOf } from "./generators";
import { findMismatch } from "./mismatch";
import { parseSignature, parseType } from "./parse";
import { ParseError } from "./tokens";
import { parseTypeDeclaration } from "./type-declaration";
import { formatType, involves, isSameType, scalar } from "./value-type";
import { mapLeaves } from "./values";
import { decode, encode } from "./wire";

const seeded = { seed: 1, numRuns: 200 };

const SIZE = { kind: "enum", name: "Size", constants: ["SMALL", "LARGE"] };
const ITEM = { kind: "class", name: "Item" };
const DECLARED = { types: ["enum Size { SMALL, LARGE }", "class Item"].map(parseTypeDeclaration) };

const typesOver = (leaves) =>
  fc.letrec((tie) => ({
    type: fc.oneof(
      { maxDepth: 3 },
      leaves,
      fc.record({ kind: fc.constantFrom("array", "nullable"), of: tie("type") }),
      fc.record({
        kind: fc.constant("list"),
        name: fc.constantFrom("List", "Queue", "Iterator"),
        of: tie("type"),
      }),
      fc.record({ kind: fc.constant("set"), name: fc.constantFrom("Set", "TreeSet"), of: leaves }),
      fc.record({ kind: fc.constant("map"), name: fc.constant("Map"), key: leaves, of: tie("type") }),
    ),
  })).type;
const DATA = [
  ...["byte", "int", "long", "BigInteger", "float", "double", "boolean", "char", "String"].map(scalar),
  SIZE,
];
const anyType = typesOver(fc.constantFrom(...DATA, ITEM));
const typedValues = typesOver(fc.constantFrom(...DATA)).chain((type) =>
  fc.tuple(fc.constant(type), valuesOf(type)),
);

describe("a type", () => {
  test("is read back from its text", () => {
    fc.assert(
      fc.property(anyType, (type) => expect(parseType(formatType(type), DECLARED)).toEqual(type)),
      seeded,
    );
  });

  test.each([
    ["java.util.List<? extends Integer>", "List<int>"],
    ["Map<Character, Double []>", "Map<char,double[]>"],
    ["string", "String"],
    ["Boolean?", "boolean?"],
  ])("%s is %s", (first, second) => expect(isSameType(parseType(first), parseType(second))).toBe(true));

  test.each(["", "void", "integer", "Item", "List<>", "List<int", "Map<int>", "Thread", "toString"])(
    "is not %j",
    (text) => expect(() => parseType(text)).toThrow(ParseError),
  );

  test("involves the types of a map's keys and values", () => {
    expect(involves(parseType("Map<Item,int>", DECLARED), "class")).toBe(true);
    expect(involves(parseType("Map<int,List<Size?>>", DECLARED), "enum")).toBe(true);
    expect(involves(parseType("Map<int,List<Size?>>", DECLARED), "class", "array")).toBe(false);
  });
});

describe("a signature", () => {
  test("is read back from its text, with or without spaces after commas", () => {
    fc.assert(
      fc.property(anyType, fc.array(anyType, { maxLength: 4 }), fc.boolean(), (returns, types, isSpaced) => {
        const parameters = types.map((type, index) => ({ name: `p${index}`, type }));
        const list = parameters.map(({ name, type }) => `${formatType(type)} ${name}`).join(",");
        const text = `static ${formatType(returns)} run(${list})`.replaceAll(",", isSpaced ? ", " : ",");
        expect(parseSignature("Main", text, DECLARED)).toMatchObject({ name: "run", parameters, returns });
      }),
      seeded,
    );
  });

  test.each([
    ["static void main()", "static", false],
    ["int size()", "instance", false],
    ["abstract int size()", "instance", true],
    ["Item(int price)", "constructor", false],
  ])("%s is of the kind %s", (text, kind, isAbstract) =>
    expect(parseSignature("Item", text, DECLARED)).toMatchObject({ kind, isAbstract }),
  );

  test.each([
    "size",
    "size()",
    "private int size()",
    "T first()",
    "int add(int)",
    "int add(int a,)",
    "int add(void a)",
    "int add(int a int b)",
    "int 2d()",
  ])("is not %j", (text) => expect(() => parseSignature("Item", text, DECLARED)).toThrow(ParseError));

  test.each([
    ["public int size() throws Exception;", { key: "Item.size()" }],
    ["public static final double RATE", { key: "Item.RATE", kind: "static", access: "get" }],
    ["static int sum(int... values)", { key: "Item.sum(int[])", parameters: [{ isRest: true }] }],
    ["static void main(String args[])", { key: "Item.main(String[])" }],
    [
      "static <T extends Comparable<? super T>> T max(List<T> items)",
      { returns: { kind: "any", name: "T" } },
    ],
    ["static <T extends Item> T cheapest(T[] items)", { returns: ITEM }],
    ["boolean equals(Object other)", { parameters: [{ type: { kind: "class" } }] }],
    ["boolean contains(Object other)", { parameters: [{ type: { kind: "any" } }] }],
    ["Iterator<String> iterator()", { access: "iterate" }],
  ])("can be written as in a handout: %s", (text, expected) =>
    expect(parseSignature("Item", text, DECLARED)).toMatchObject(expected),
  );

  test("has a key that tells overloads apart, and ignores names of parameters", () => {
    const keyOf = (text: string) => parseSignature("Item", text, DECLARED).key;
    expect(keyOf("void add(Integer a, Size b)")).toBe("Item.add(int,Size)");
    expect(keyOf("void add(int other, Size size)")).toBe("Item.add(int,Size)");
    expect(keyOf("void add(int a)")).toBe("Item.add(int)");
  });
});

describe("a generated value", () => {
  test("has its type, also after it has been sent as JSON", () => {
    fc.assert(
      fc.property(typedValues, ([type, value]) => {
        const received = decode(JSON.parse(JSON.stringify(encode(value))));
        expect(received).toEqual(value);
        expect(findMismatch(received, type)).toBeUndefined();
      }),
      seeded,
    );
  });

  test("no longer has its type once its leaves are replaced", () => {
    fc.assert(
      fc.property(typedValues, ([type, value]) => {
        let leaves = 0;
        const replaced = mapLeaves(value, type, () => ({ leaf: ++leaves }));
        expect(findMismatch(replaced, type) !== undefined).toBe(leaves > 0);
      }),
      seeded,
    );
  });
});

test.each([
  ["int[][]", [[1], [2, 0.5]], [1, 1], "a whole number"],
  ["List<char>", ["a", "bc"], [1], "one character"],
  ["int?[]", [null, undefined], [1], "a whole number"],
  ["Size", "MEDIUM", [], "one of the constants of Size"],
  ["Map<String,int>", new Map([["a", "1"]]), [], 'a Map with a whole number for the key "a"'],
  ["int", 2 ** 53, [], "a whole number of a size below 2^53"],
])("as a %s, %j is wrong at %j", (text, value, path, expected) =>
  expect(findMismatch(value, parseType(text, DECLARED))).toMatchObject({ path, expected }),
);
