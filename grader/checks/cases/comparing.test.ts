import { checkOf, failedIds, type Graded, gradeClass } from "../../testing/command";
import { numbers } from "../../testing/numbers";

const returning = (expression) => numbers({ sum: `function sum(values) { return ${expression}; }` });
const greeting = (expression) =>
  numbers({ greet: `function greet(name) { process.stdout.write(${expression}); }` });

const WRONG: Record<string, [source: string, check: string, message: string]> = {
  nan: [returning("NaN"), "sum", "sum([]): the result should be 0, but is NaN."],
  undefined: [returning("undefined"), "sum", "sum([]): the result should be 0, but is undefined."],
  null: [returning("null"), "sum", "sum([]): the result should be 0, but is null."],
  text: [returning('"0"'), "sum", 'sum([]): the result should be 0, but is "0".'],
  bigint: [returning("0n"), "sum", "sum([]): the result should be 0, but is 0n."],
  promise: [returning("Promise.resolve(0)"), "sum", "sum([]): the result should be 0, but is a Promise."],
  cycle: [
    returning("(values.push(values), values)"),
    "sum",
    "sum([]): the result should be 0, but is [itself].",
  ],
  "equals-anything": [
    returning("{ valueOf: () => 0, toJSON: () => 0 }"),
    "sum",
    "but is {valueOf: a function",
  ],
  "nearly-whole": [returning("1e-12"), "sum", "sum([]): the result should be 0, but is 1e-12."],
  "rough-mean": [
    numbers({ mean: "const mean = (v) => v.reduce((a, b) => a + b) / v.length + 1e-6;" }),
    "mean",
    "should be",
  ],
  "infinite-mean": [numbers({ mean: "const mean = (v) => Infinity;" }), "mean", "but is Infinity."],
  "copies-instead": [
    numbers({ reverse: "const reverse = (v) => v.toReversed();" }),
    "reverse",
    "values[0] should be",
  ],
  shortens: [
    numbers({ reverse: "const reverse = (v) => v.pop();" }),
    "reverse",
    "values should have 1 element, but has 0.",
  ],
  "trailing-space": [
    greeting("`Hello, ${name}! \\n`"),
    "greet",
    "line 1, character 12 it should print the end of the line, but prints a space.",
  ],
  "look-alike": [
    greeting("`Hello,\\u00a0${name}!`"),
    "greet",
    'it should print a space, but prints "\\u00a0" (U+00A0).',
  ],
  silent: [greeting('""'), "greet", 'greet("Ada"): it should print 1 line, but prints nothing.'],
  "extra-line": [greeting("`Hello, ${name}!\\nBye`"), "greet", "it should print 1 line, but prints 2."],
};

let graded: Graded;

beforeAll(async () => {
  graded = await gradeClass({
    ...Object.fromEntries(Object.entries(WRONG).map(([name, [text]]) => [`${name}.js`, text])),
    "wrong-from-three.js": numbers({
      reverse: 'function reverse(v) { console.log("got", v.length); if (v.length < 3) v.reverse(); }',
    }),
  });
});

test.each(Object.keys(WRONG))("%s differs from the right answer", (name) => {
  const [, check, message] = WRONG[name];
  expect(failedIds(graded.of(name))).toEqual([check]);
  expect(checkOf(graded.of(name), check).message).toContain(message);
});

test("the smallest failing call is the one shown, with its own prints", () => {
  const { message, evidence } = checkOf(graded.of("wrong-from-three"), "reverse");
  expect(message).toMatch(/^reverse\(\[-?\d+, -?\d+, -?\d+\]\)/);
  expect(evidence.printed).toBe("got 3\n");
  expect(evidence.figures.map(({ label }) => label)).toEqual(["expected", "actual"]);
});

test("the first difference in printed text is marked", () => {
  expect(checkOf(graded.of("trailing-space"), "greet").evidence.figures).toEqual([
    { label: "expected", lines: ["Hello, Ada!"], mark: { line: 0, column: 11 } },
    { label: "actual", lines: ["Hello, Ada! "], mark: { line: 0, column: 11 } },
  ]);
});
