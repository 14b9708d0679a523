import { checkOf, failedIds, type Graded, gradeClass } from "../../testing/command";
import { numbers } from "../../testing/numbers";

const BODY = "{ let total = 0; for (const value of values as any) total += value; return total as any; }";
const sum = (header, after = "") => numbers({ sum: `function sum${header} ${BODY}`, after });

const RIGHT = {
  plain: sum("(values: number[]): number"),
  generic: sum("(values: Array<number>)"),
  readonly: sum("(values: readonly number[]): Number"),
  "readonly-array": sum("(values: ReadonlyArray<(number)>)"),
  any: sum("(values: any): unknown"),
  aliases: sum("(values: List): int", "type int = number; type List = int[];"),
  "generic-alias": sum("(values: List<number>)", "type List<T> = T[];"),
  interface: sum("(values: List)", "interface List extends Array<number> {}"),
  "type-parameter": sum("<T extends number>(values: T[]): T"),
  "shadowing-type-parameter": sum("<T>(values: T[])", "type T = string;"),
  union: sum("(values: number[] | undefined): number | null"),
  tuple: sum("(values: [first: number, ...rest: number[]])"),
  iterable: sum("(values: Iterable<number>)"),
  branded: sum("(values: (number & { whole: true })[])"),
  "undeclared-type": sum("(values: int[]): int"),
  "circular-alias": sum("(values: A)", "type A = B; type B = A;"),
  optional: sum("(values: number[] = [], start = 0, label?: string)"),
  this: sum("(this: void, values: number[])"),
  rest: numbers({ sum: `function sum(...args: any[]) { const [values] = args; ${BODY} }` }),
  wrapped: numbers({
    sum: `const logged = (f) => (...args) => f(...args); const sum = logged((values) => ${BODY});`,
  }),
  bound: numbers({ sum: `const sum = (function (unused, values) ${BODY}).bind(null, 0);` }),
};

const WRONG: Record<string, [string, RegExp]> = {
  type: [
    sum("(values: string[])"),
    /^sum declares values as string\[\], not number\[\]\. It should be sum\(values: number\[\]\): number\.$/,
  ],
  dimension: [sum("(values: number[][])"), /declares values as number\[\]\[\]/],
  scalar: [sum("(values: number)"), /declares values as number,/],
  alias: [sum("(values: List)", "type List = boolean[];"), /declares values as List/],
  objects: [sum("(values: Item[])", "interface Item { value: number }"), /declares values as Item\[\]/],
  returns: [sum("(values: number[]): string"), /is declared to return string, not number/],
  "returns-void": [sum("(values: number[]): void"), /is declared to return void/],
  "too-many": [sum("(values: number[], start: number)"), /^sum takes 2 parameters, not 1\./],
  "too-few": [
    numbers({ sum: `function sum() { const [values] = arguments; ${BODY} }` }),
    /^sum takes 0 parameters, not 1\./,
  ],
  "copy-in-a-comment": [
    numbers({
      sum: "function sum() { return arguments[0].reduce((a, b) => a + b, 0); }".replace(/.*/, "$& /* $& */"),
    }),
    /^sum takes 0 parameters, not 1\./,
  ],
  "decoy-beside-it": [
    sum("(values: string[])", "function spare() { function sum(values: number[]) {} }"),
    /declares values as string/,
  ],
  "in-a-class": [
    numbers({ sum: `class Numbers { static sum(values: string[]) ${BODY} }` }),
    /declares values as string/,
  ],
  "renamed-on-export": [
    numbers({ sum: `const add = (values: string[]) => ${BODY}; export { add as sum };` }),
    /declares values as string/,
  ],
};

let graded: Graded;

beforeAll(async () => {
  graded = await gradeClass({
    ...Object.fromEntries(Object.entries(RIGHT).map(([name, text]) => [`right-${name}.ts`, text])),
    ...Object.fromEntries(Object.entries(WRONG).map(([name, [text]]) => [`wrong-${name}.ts`, text])),
    "imported/Numbers.ts": sum("(values: List)", 'import type { List } from "./types";'),
    "imported/types.d.ts": "export type List = string[];",
    "misspelt.js": numbers({ reverse: "function reverseAll(values) { values.reverse(); }" }),
    "absent.js": numbers({ reverse: "function shuffle(values) {}" }),
    "no-main.js": numbers({ main: "" }),
  });
});

test.each(Object.keys(RIGHT))("a right signature: %s", (name) => {
  expect(failedIds(graded.of(`right-${name}`))).toEqual([]);
});

test.each(Object.keys(WRONG))("a wrong signature costs that check alone: %s", (name) => {
  const row = graded.of(`wrong-${name}`);
  expect(failedIds(row)).toEqual(["signatures"]);
  expect(checkOf(row, "signatures")).toMatchObject({
    message: expect.stringMatching(WRONG[name][1]),
    evidence: { location: { line: 2 } },
  });
});

test("a type is followed into another file", () => {
  expect(failedIds(graded.of("imported"))).toEqual(["signatures"]);
});

test("a missing method costs the checks that call it, and suggests a similar name", () => {
  const row = graded.of("misspelt");
  expect(failedIds(row)).toEqual(["signatures", "reverse"]);
  expect(checkOf(row, "reverse").message).toMatch(/reverse is missing, but there is a reverseAll/);
});

test("an unrelated name is not suggested", () => {
  expect(checkOf(graded.of("absent"), "reverse").message).toBe(
    "reverse is missing. Numbers needs reverse(values).",
  );
});

test("a missing main costs only the check that runs it", () => {
  expect(failedIds(graded.of("no-main"))).toEqual(["rolls"]);
});
