// The ways in which students write a required class.

import { counterFile, valuesFile } from "../../../fixtures/tests/conformance/typescript";
import { once } from "../../common/once";
import { expectVerdict, gradeValues } from "../../testing/conformance";

const body = (name) => `{
  constructor(start) { this.value = start; }
  next() { return this.value++; }
  add(amount) { this.value += amount; }
  plus(other) { return new ${name}(this.value + other.value); }
}`;
const CLASS = `class Counter ${body("Counter")}`;
const js = (text) => ({ "Counter.js": text });

const ARROWS = {
  next: "next = (): number => this.value++;",
  add: "add = (amount: number): void => { this.value += amount; };",
  plus: "plus = (other: Counter): Counter => new Counter(this.value + other.value);",
};
const CLOSURES = `
  next: () => start++, add(amount) { start += amount; }, peek: () => start,
  plus: (other) => new Counter(start + other.peek())`;

const RIGHT = {
  "named-export": js(`export ${CLASS}`),
  "default-export": js(`export default ${CLASS}`),
  "unnamed-default-export": js(`export default class ${body("this.constructor")}`),
  "no-export": js(CLASS),
  "module-exports": js(`module.exports = ${CLASS};`),
  "module-exports-an-object": js(`${CLASS} module.exports = { Counter };`),
  "class-expression": js(`const Counter = class ${body("Counter")};`),
  "another-name": js(`class Tally ${body("Tally")}`),
  "beside-a-helper": js(`export class Cursor { next() {} } class Tally ${body("Tally")}`),
  "tried-out-at-the-top-level": js(`${CLASS} const counter = new Counter(5); console.log(counter.next());`),
  inherited: js(`class Base ${body("Base")} export class Counter extends Base {}`),
  "re-exported": {
    ...js('export { Tally as Counter } from "./tally";'),
    "tally.js": `export class Tally ${body("Tally")}`,
  },
  prototype: js(`function Counter(start) { this.value = start; }
    Counter.prototype.next = function () { return this.value++; };
    Counter.prototype.add = function (amount) { this.value += amount; };
    Counter.prototype.plus = function (other) { return new Counter(this.value + other.value); };`),
  "replaced-prototype": js(`function Counter(start) { this.value = start; }
    Counter.prototype = { next() { return this.value++; }, add(amount) { this.value += amount; },
      plus(other) { return new Counter(this.value + other.value); } };`),
  "assigned-in-the-constructor": js(`function Counter(start) { Object.assign(this, { ${CLOSURES} }); }`),
  "returned-by-the-constructor": js(`function Counter(start) { return { ${CLOSURES} }; }`),
  "arrow-fields": counterFile(ARROWS),
  "inherited-arrow-fields": counterFile({
    ...ARROWS,
    head: "class Base { value: number;",
    tail: "} export class Counter extends Base {}",
  }),
  "bound-in-the-constructor": counterFile({
    create: "constructor(start: number) { this.value = start; this.add = this.add.bind(this); }",
  }),
  "parameter-property": counterFile({
    head: "export class Counter {",
    create: "constructor(private value: number = 0) {}",
  }),
  "private-field": js(CLASS.replace("{", "{ #value;").replaceAll(".value", ".#value")),
  "static-members": counterFile({
    tail: "static made = 0; static set limit(to: number) { throw to; } static get limit(): number { throw 1; } static next() { return -1; } }",
  }),
  "overloaded-constructor": counterFile({
    create:
      "constructor(); constructor(start: number); constructor(start?: number) { this.value = start ?? 0; }",
  }),
  "returns-this": counterFile({ add: "add(amount: number): this { this.value += amount; return this; }" }),
  "typed-by-an-interface": counterFile({
    head: "interface Counting { value: number } export class Counter implements Counting { value: number;",
    plus: "plus(other: Readonly<Counter>): Counter { return new Counter(this.value + other.value); }",
  }),
  "typed-by-another-name": { "Counter.ts": counterFile()["Counter.ts"].replaceAll("Counter", "Tally") },
  "extends-array": js(
    CLASS.replace("Counter", "Counter extends Array").replace("(start) {", "(start) { super();"),
  ),
};

const WRONG = {
  "constructor-type": [
    counterFile({ create: "constructor(start: string) { this.value = +start; }" }),
    ["signatures"],
    /^The constructor of Counter declares start as string, not number\. It should be class Counter with a constructor\(start: number\)\.$/,
  ],
  "method-type": [
    counterFile({ add: "add(amount: string): void { this.value += +amount; }" }),
    ["signatures"],
    /^add declares amount as string, not number\./,
  ],
  "arrow-field-type": [
    counterFile({ ...ARROWS, add: "add = (amount: string) => { this.value += +amount; };" }),
    ["signatures"],
    /^add declares amount as string, not number\./,
  ],
  "object-type": [
    counterFile({ plus: "plus(other: number): Counter { return new Counter(this.value + other.value); }" }),
    ["signatures"],
    /^plus declares other as number, not Counter\./,
  ],
  "library-type": [
    counterFile({
      plus: "plus(other: Map<number, number>): Counter { return new Counter(this.value + other.value); }",
    }),
    ["signatures"],
    /^plus declares other as Map<number, number>, not Counter\./,
  ],
  "misspelt-method": [
    js(CLASS.replace("add(", "Add(")),
    ["signatures", "object"],
    /^add is missing, but there is a Add\./,
  ],
  "returns-a-map": [
    counterFile({ plus: "plus(other: Counter) { return new Map(); }" }),
    ["objects"],
    /should be an object of the class Counter, but is Map \{\}\.$/,
  ],
  "returns-bare-data": [
    counterFile({ plus: "plus(other: Counter) { return { value: 21 }; }" }),
    ["objects"],
    /should be an object of the class Counter, but is \{value: 21\}\.$/,
  ],
  "no-class": [
    js("export const next = () => 1;"),
    ["signatures", "object", "objects"],
    /^The class Counter is missing\. It needs class Counter .*\.$/,
  ],
};

const graded = once(() => {
  const all = [...Object.entries(RIGHT), ...Object.entries(WRONG).map(([id, [files]]) => [id, files])];
  return gradeValues(Object.fromEntries(all.map(([id, files]) => [id, { ...valuesFile(), ...files }])));
});

test.each(Object.keys(RIGHT))("%s gets full marks", async (id) => {
  expectVerdict((await graded()).of(id), { lost: [] });
});

test.each(Object.keys(WRONG))("%s is told what is off", async (id) => {
  const [, lost, message] = WRONG[id];
  expectVerdict((await graded()).of(id), { lost, message });
});
