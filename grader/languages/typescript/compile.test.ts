import { checkOf, failedIds, type Graded, gradeClass } from "../../testing/command";
import { FULL_MARKS, IMPORT_UTILITY, numbers } from "../../testing/numbers";

const WRONG_SUM = "function sum(values) { return values.no.such; }";
const LARGE = Array.from(
  { length: 14_000 },
  (_, index) => `function helper${index}(n: number): number { return n + ${index}; }`,
).join("\n");
let graded: Graded;

beforeAll(async () => {
  graded = await gradeClass({
    "merge-markers.ts": numbers({ mean: "<<<<<<< HEAD\nconst a = 1;\n=======\nconst a = 2;\n>>>>>>> main" }),
    "unclosed-string.js": numbers({ greet: 'function greet(name) { console.log("Hello); }' }),
    "curly-quotes.ts": numbers({ greet: "function greet(name) { console.log(“Hello, ” + name); }" }),
    "curly-closing-quote.js": numbers({ greet: 'function greet(name) { console.log("Hello, ” + name); }' }),
    "long-dash.js": numbers({ after: "const less = 2 – 1;" }),
    "invisible.ts": numbers({ after: "const a = 1;\u2060" }),
    "windows-quotes.ts": Buffer.from(numbers({ after: "const a = \x93a\x94;" }), "latin1"),
    "large-with-an-enum.ts": numbers({ after: `enum Side { Left }\n/*${"long ".repeat(60_000)}*/` }),
    "large.ts": numbers({ after: LARGE }),
    "declared-twice.ts": numbers({ after: "let a = 1;\nlet a = 2;" }),
    "bad-pattern.js": numbers({ after: "\nconst pattern = /(/;" }),
    "types-in-javascript.js": numbers({
      reverse: "function reverse(values: number[]) { values.reverse(); }",
    }),
    "broken-helper/Numbers.ts": numbers({ after: 'import "./helper";' }),
    "broken-helper/helper.ts": "\n\nconst = 3;",
    "missing-helper.ts": numbers({ after: 'import { help } from "./helper"; help();' }),
    "uses-a-package.ts": numbers({
      before: `${IMPORT_UTILITY} import { total } from "lodash";`,
      sum: "function sum(values) { return total(values); }",
    }),
    "throws-in-helper/Numbers.ts": numbers({
      before: `${IMPORT_UTILITY} import { first } from "./lib/first";`,
      sum: "function sum(values) { return first(values); }",
    }),
    "throws-in-helper/lib/first.ts":
      "interface Unused {\n  a: 1;\n}\n\n// A comment.\nexport function first(v: any) {\n  return v.missing.deeper;\n}",
    "throws-after-await.ts": numbers({ reverse: "function reverse(v) {\n\n null.x; }", after: "await 0;" }),
    "shadows.ts": numbers({ sum: "function sum(values) { values.total(); }", after: "const values = [1];" }),
    "wrong-method.ts": numbers({ sum: "function sum(values) { Utility.total(); }" }),
    "wrong-method-and-shadows.ts": numbers({
      sum: "function sum(values) { Utility.total(); }",
      after: "const values = [1];",
    }),
    "wrong-import.ts": numbers({
      before: 'import { Utility, total } from "./Utility";',
      sum: "function sum(values) { total(); }",
    }),
    "shadows-with-an-octal.js": numbers({ before: "const v = 010, twice = (v) => 2 * v;" }),
    "type-error.ts": numbers({ sum: WRONG_SUM, after: 'const size: number = "large";' }),
    "a-declares-global.ts": numbers({
      sum: WRONG_SUM,
      after: "declare global { interface Array<T> { last: T } }",
    }),
    "b-uses-global.ts": numbers({ sum: WRONG_SUM, after: "const last = [1].last;" }),
    "wrong-but-well-typed.ts": numbers({
      before: `${IMPORT_UTILITY} import * as os from "node:os"; import { inspect } from "util";`,
      sum: WRONG_SUM,
      after: "process.stdout.write(inspect(os.EOL)); if (require.main === module) setTimeout(main, 1);",
    }),
  });
});

test.each([
  ["merge-markers", /^merge-markers\.ts:3: Merge conflict marker/],
  ["unclosed-string", /^unclosed-string\.js:5: Unterminated string/],
  ["curly-quotes", /^curly-quotes\.ts:5: The character “ .* curly double quote\. Type a straight quote/],
  ["curly-closing-quote", /^curly-closing-quote\.js:5: Unterminated string.* ” .* curly double quote/],
  ["long-dash", /^long-dash\.js:7: The character – .* Type a minus sign/],
  ["invisible", /^invisible\.ts:7: The character U\+2060 is invisible/],
  ["windows-quotes", /^windows-quotes\.ts:7: The character .*quote/],
  ["declared-twice", /^declared-twice\.ts:8: .*already been declared/],
  ["bad-pattern", /^bad-pattern\.js:8: Invalid regular expression/],
  ["types-in-javascript", /^types-in-javascript\.js:4: .*only be used in TypeScript/],
  ["broken-helper", /^helper\.ts:3: /],
  ["missing-helper", /^missing-helper\.ts:7: "\.\/helper" is outside the submission, or missing/],
])("%s does not compile, and gets one message with its file and line", (id, message) => {
  expect(graded.of(id)).toMatchObject({ status: "not-compiled", score: 0, maxScore: FULL_MARKS });
  expect(graded.of(id).message).toMatch(message);
});

test("a class that does not all compile still has its scores", () => {
  expect(graded.code).toBe(0);
});

test("a file near the limit of size is graded", () => {
  expect(LARGE.length).toBeGreaterThan(800 * 1024);
  expect(graded.of("large").score).toBe(FULL_MARKS);
  expect(graded.of("large-with-an-enum").score).toBe(FULL_MARKS);
});

test("a large file that needs the slow compiler is told its limit", async () => {
  const { of } = await gradeClass({
    "Numbers.ts": numbers({ after: `await 0;\n/*${"long ".repeat(60_000)}*/` }),
  });
  expect(of("Numbers")).toMatchObject({
    status: "needs-review",
    message: expect.stringMatching(/is over 256 KB/),
  });
});

test("a library that we lack costs only the checks that use it", () => {
  const row = graded.of("uses-a-package");
  expect(failedIds(row)).toEqual(["sum"]);
  expect(checkOf(row, "sum").message).toMatch(/uses-a-package\.ts:2: .*lodash\.total is not available/);
});

test("an exception names the student's own file and line", () => {
  expect(checkOf(graded.of("throws-in-helper"), "sum").evidence.location).toEqual({
    file: "lib/first.ts",
    line: 7,
    text: "return v.missing.deeper;",
  });
  expect(checkOf(graded.of("throws-after-await"), "reverse").evidence.location.line).toBe(6);
});

test("an error names a variable as the student did, even if it shadows another", () => {
  expect(checkOf(graded.of("shadows"), "sum").message).toMatch(/\bvalues\.total is not a function/);
});

test.each([
  ["wrong-method", "Utility.total"],
  ["wrong-method-and-shadows", "Utility.total"],
  ["wrong-import", "total"],
])("an error names an import as the student did: %s", (id, name) => {
  expect(checkOf(graded.of(id), "sum").message).toContain(`TypeError: ${name} is not a function`);
});

test("a file that shadows a variable is graded even if TypeScript's compiler rejects it", () => {
  expect(graded.of("shadows-with-an-octal").score).toBe(FULL_MARKS);
});

test("in a class, type errors are notes where a failure points at a line", () => {
  expect(graded.of("type-error").notes).toContainEqual(
    expect.stringMatching(/^Type error at type-error\.ts:7: /),
  );
  expect(graded.of("wrong-but-well-typed").notes.join()).not.toMatch(/Type error/);
});

test("one student's declarations do not reach another's type check", () => {
  expect(graded.of("b-uses-global").notes.join()).toMatch(/Property 'last' does not exist/);
});

test("a self-check gets its type errors even with full marks", async () => {
  const { of, stdout } = await gradeClass({
    "Numbers.ts": numbers({ after: 'const size: number = "large";' }),
  });
  expect(of("Numbers").score).toBe(FULL_MARKS);
  expect(stdout).toMatch(/Type error at Numbers\.ts:7: Type 'string' is not assignable to type 'number'/);
});
