// An assignment of Jest tests, from `init --from` to the other commands.

import { readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { once } from "../../common/once";
import { checkOf, failedIds, grade, gradeClass, start } from "../../testing/command";
import { changed, courseFrom } from "../../testing/from-solution";
import { makeKit } from "../../testing/kit";
import { contentsOf, folderWith, inFolders, ROOT, writeFiles } from "../../testing/workspace";

const STACK = `export class Stack<T> {
  private items: T[] = [];
  push(item: T): void { this.items.push(item); }
  pop(): T {
    if (this.items.length === 0) throw new Error("empty");
    return this.items.pop()!;
  }
}
export function matches(text: string, pattern: RegExp): boolean { return pattern.test(text); }
export function twice(n: number): number { return 2 * n; }
`;
const PROJECT = {
  "package.json": JSON.stringify({
    jest: { setupFilesAfterEnv: ["<rootDir>/setup.js"], coverageDirectory: "c" },
  }),
  "setup.js": "expect.extend({ toBeEven: (n) => ({ pass: n % 2 === 0, message: () => `${n} is odd` }) });",
  "src/stack.ts": STACK,
  "test/helpers.ts": 'import { Stack } from "../src/stack";\nexport const empty = () => new Stack<number>();',
  "test/cases.txt": "4",
  "test/stack.test.ts": `import { readFileSync } from "node:fs";
import { matches, Stack, twice } from "../src/stack";
import { empty } from "./helpers";

describe("Stack", () => {
  let stack: Stack<number>;
  beforeEach(() => { stack = empty(); });
  test("pops the last item", () => {
    stack.push(1);
    stack.push(2);
    expect(stack.pop()).toBe(2);
  });
  test.skip("refuses when empty", () => expect(() => stack.pop()).toThrow("empty"));
});
test("matches", () => expect(matches("abc", /b/)).toBe(true));
test("doubles", () => expect(twice(Number(readFileSync(__dirname + "/cases.txt")))).toBeEven());
test.todo("peeks");`,
  "test/secret.json": "[987654, 1975308]",
  "test/secret.test.js": `const [n, double] = require("./secret.json");
    result = require("../src/stack").twice(n);
    test("doubles a large number", () => expect(result).toBe(double));`,
  "notes.txt": "Not for students.",
};
const WRONG = changed(
  STACK,
  ["this.items.pop()", "this.items.shift()"],
  ["2 * n", "2"],
  ["pattern.test(text)", "text.missing.length"],
);
const CLASS = { right: { "stack.ts": STACK }, wrong: { "deep/Stack.ts": WRONG } };

function setTests(course, settings) {
  const manifest = JSON.parse(course.read("specs/lab/assignment.json"));
  const tests = { ...manifest.tests, ...settings };
  writeFiles(course.folder, { "specs/lab/assignment.json": JSON.stringify({ ...manifest, tests }) });
}

describe("as init writes it", () => {
  const course = once(() => courseFrom(PROJECT));
  const graded = once(async () =>
    (await course()).grade({
      ...CLASS,
      starter: { "stack.ts": (await course()).read("fixtures/starters/lab/src/stack.ts") },
      private: { "stack.ts": changed(STACK, ["export function matches", "function matches"]) },
      java: { "Stack.java": "class Stack {}" },
    }),
  );

  test("the tests keep their text and place, and the skipped ones are counted", async () => {
    const { code, stdout, folder } = await course();
    expect([code, stdout]).toEqual([0, expect.stringMatching(/5 tests in 2 files.*\n1 test is skipped/)]);
    const used = Object.fromEntries(
      Object.entries(PROJECT).filter(([name]) => !/^(package.json|notes.txt)$/.test(name)),
    );
    expect(contentsOf(path.join(folder, "reference/lab"))).toEqual(contentsOf(folderWith(used)));
  });

  test("each test is a point, under its full name", async () => {
    const { of } = await graded();
    expect(of("right").checks.map(({ title, score }) => [title, score])).toEqual(
      ["doubles a large number", "Stack pops the last item", "matches", "doubles"].map((title) => [title, 1]),
    );
    expect([of("wrong").score, of("starter").score, of("java").status]).toEqual([1, 0, "grader-error"]);
  });

  test("a failure has Jest's diff, the test's line and the calls", async () => {
    expect(checkOf((await graded()).of("wrong"), "pops-the-last-item").message).toBe(
      `expect(received).toBe(expected) // Object.is equality

Expected: 2
Received: 1

In the test, at stack.test.ts:11:
  expect(stack.pop()).toBe(2);

Its calls of your code:
  const stack = new Stack();
  stack.push(1);
  stack.push(2);
  stack.pop();`,
    );
  });

  test("an exception has the student's line, and a missing export is named", async () => {
    const { of, results } = await graded();
    expect(checkOf(of("wrong"), "matches")).toMatchObject({
      message: expect.stringMatching(
        /^Your code threw at deep\/Stack\.ts:9: TypeError[^]*stack\.test\.ts:15[^]*matches\(.abc., \/b\/\)/,
      ),
      evidence: { location: { line: 9 } },
    });
    expect(checkOf(of("private"), "matches").message).toMatch(
      /^The test needs your module to export a function named matches/,
    );
    expect(JSON.stringify(results)).not.toMatch(/node_modules|jest-thread|submission#|suite-\w{6}/);
  });
});

describe("with settings, and a check beside the tests", () => {
  const course = once(async () => {
    const made = await courseFrom(PROJECT);
    setTests(made, {
      runSkipped: true,
      points: { Stack: 3, "Stack refuses when empty": 0.5, "secret.test.js": 10 },
      hidden: ["secret.*"],
      omit: ["matches"],
    });
    made.setChecks('check("doubles", "twice agrees", { points: 100, calls: "twice" });');
    return made;
  });
  const pointsOf = ({ checks }) => checks.map(({ id, maxScore }) => [id, maxScore]);
  const VISIBLE = [
    ["doubles", 100],
    ["pops-the-last-item", 3],
    ["refuses-when-empty", 0.5],
    ["doubles-2", 1],
  ];

  test("tests are weighed, hidden, switched on and left out", async () => {
    const { of } = await (await course()).grade(CLASS);
    expect(pointsOf(of("right"))).toEqual([...VISIBLE, ["doubles-a-large-number", 10]]);
    expect([of("right").score, of("wrong").score]).toEqual([114.5, 1.5]);
    expect(checkOf(of("wrong"), "doubles-a-large-number").hidden).toBe(true);
  });

  test("a kit has the visible tests, and nothing of the hidden ones or of the solution", async () => {
    const { kit } = await makeKit(["lab"], { cwd: (await course()).folder });
    const files = Object.entries(contentsOf(kit)).filter(([name]) => !name.endsWith(".tgz"));
    expect(files.flat().join()).not.toMatch(/secret\.|987654|large number|this\.items\.pop/);
    const { of } = await gradeClass(inFolders(CLASS), ["--assignment", kit]);
    expect([pointsOf(of("right")), failedIds(of("right"))]).toEqual([VISIBLE, []]);
    expect(failedIds(of("wrong"))).toEqual(["doubles", "pops-the-last-item"]);
  });

  test("a Gradescope autograder has all the tests, and grades with them", async () => {
    const [{ folder }, out, unpacked] = [
      await course(),
      path.join(folderWith(), "autograder.zip"),
      folderWith(),
    ];
    expect((await grade(["gradescope", "lab", "--out", out], { cwd: folder })).code).toBe(0);
    writeFiles(unpacked, unzipSync(readFileSync(out)));
    const { of } = await gradeClass(inFolders(CLASS), [
      "--assignment",
      path.join(unpacked, "course/specs/lab"),
    ]);
    expect([of("right").score, of("wrong").score]).toEqual([114.5, 1.5]);
  });

  test("verify finds the mutants that the tests let through", async () => {
    const { code, stdout } = await grade(["verify", "lab", "--seeds", "2"], { cwd: (await course()).folder });
    expect(code).toBe(1);
    expect(stdout).toContain("The reference gets full marks under 2 seeds");
    expect(stdout.match(/^✗ .*survives/gm)).toEqual(["✗ src/stack.ts:9: this mutant survives"]);
  });

  test("plain Jest runs the same tests, on the reference or on a submission", async () => {
    const cwd = (await course()).folder;
    const config = JSON.stringify({ rootDir: ".", preset: path.join(ROOT, "dist/jest-preset.js") });
    const failedWith = async (env) => {
      const { stdout } = await start(
        process.execPath,
        [require.resolve("jest/bin/jest"), "--json", "-i", "--config", config],
        { cwd, env },
      ).ended;
      const { numPassedTests, numFailedTests } = JSON.parse(stdout);
      return [numPassedTests, numFailedTests];
    };
    expect(await failedWith({})).toEqual([5, 0]);
    expect(await failedWith({ PLUMBLINE_SUBMISSION: folderWith(CLASS.wrong) })).toEqual([2, 3]);
  });
});

test("a test that the reference fails in the sandbox stops the run, until it is left out", async () => {
  const course = await courseFrom({
    "add.js": "exports.add = (a, b) => a + b;",
    "add.test.js": `test("adds", () => expect(require("./add").add(1, 2)).toBe(3));
      test("has no loop", () => expect(require("fs").readFileSync(__dirname + "/add.js", "utf8")).not.toContain("for"));
      test("runs as a script", () => void require("child_process").execFileSync(process.execPath, [__dirname + "/add.js"], { stdio: "pipe" }));`,
  });
  const ADVICE =
    /fails 2 tests[^]*has no loop\n.*ENOENT[^]*"omit": \[\n +"has no loop",\n +"runs as a script"/;
  expect([course.code, course.stdout]).toEqual([0, expect.stringMatching(ADVICE)]);
  const submission = folderWith({ "add.js": course.read("reference/lab/add.js") });
  const run = () => grade([submission], { cwd: course.folder });
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringMatching(ADVICE) });

  setTests(course, { omit: ["has no loop", "runs as a scrip"] });
  expect(await run()).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('names "runs as a scrip", but no test'),
  });
  setTests(course, { omit: ["has no loop", "runs as a script"] });
  await run();
  const { submissions } = JSON.parse(
    readFileSync(path.join(course.folder, "grade-report/results.json"), "utf8"),
  );
  expect(submissions).toMatchObject([{ score: 1, maxScore: 1 }]);
});

test("a spec file may have plain tests, which never run on the reference in a student's place", async () => {
  const course = await courseFrom({ "half.ts": "export function half(n: number): number { return n / 2; }" });
  course.setChecks(`import { half } from "../../reference/lab/half";
    check("agrees", "", { points: 2, calls: "half" });
    let four: number;
    beforeEach(() => { four = 4; });
    test("halves four", () => expect(half(four)).toBe(2));`);
  const { of } = await course.grade({
    right: { "half.js": "exports.half = (n) => n * 0.5;" },
    wrong: { "half.js": "exports.half = (n) => n;" },
  });
  expect([of("right").score, failedIds(of("wrong"))]).toEqual([3, ["agrees", "halves-four"]]);
});

test("only what the tests need goes with them, and data that both sides import is given to students", async () => {
  const course = await courseFrom({
    "src/fixtures.js": 'exports.count = (n) => n * require("./rounds.json") * require("./pairs").pairs;',
    "src/pairs.js": "exports.pairs = 1;",
    "src/rounds.json": "2",
    "src/ANSWERS.md": "Twice as many.",
    "test/league.test.js": `test("counts", () => expect(require("../src/fixtures").count(3)).toBe(3 * require("../src/rounds.json")));`,
  });
  expect(course.stdout).toMatch(/students do not get:\n {2}src\/pairs\.js\n/);
  expect(() => course.read("reference/lab/src/ANSWERS.md")).toThrow("ENOENT");
  const { of } = await course.grade({
    right: { "fixtures.js": 'exports.count = (n) => n * require("./rounds");' },
    empty: { "fixtures.js": "function count() {}" },
  });
  expect([of("right").score, of("empty").score]).toEqual([1, 0]);
  expect(checkOf(of("empty"), "counts").message).toMatch(
    /^The test needs your module to export a function named count/,
  );
});

test("the listed calls show promises, errors and returned functions without anything of ours", async () => {
  const { grade } = await courseFrom({
    "make.js": "exports.make = () => () => 1;",
    "make.test.js": `test("calls", () => {
      const made = require("./make").make({ later: [Promise.resolve(), new Error("no")], sizes: new Map([["a", 1]]) });
      expect(made(made, String)).toBe(1);
    });`,
  });
  const { of } = await grade({ two: { "make.js": "exports.make = () => () => 2;" } });
  expect(checkOf(of("two"), "calls").message.split("Its calls of your code:\n")[1]).toBe(
    '  const result = make({ later: [aPromise, new Error("no")], sizes: new Map([["a", 1]]) });\n  result(result, String);',
  );
});

test("time is virtual: a long wait takes none, and two readings agree", async () => {
  const { grade } = await courseFrom({
    "time.js": `exports.now = () => Date.now();
      exports.sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
      exports.spin = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };`,
    "time.test.js": `const { now, sleep, spin } = require("./time");
      test("now", () => expect(now()).toBe(Date.now()));
      test("an hour", async () => { const start = Date.now(); await sleep(3600000); expect(Date.now() - start).toBe(3600000); }, 4000000);
      test("spin", () => { const start = Date.now(); spin(50); expect(Date.now() - start).toBeGreaterThanOrEqual(50); });`,
  });
  const early = `exports.now = () => +new Date(); exports.spin = () => {};
    exports.sleep = (ms) => require("timers/promises").setTimeout(ms);`;
  expect(failedIds((await grade({ early: { "time.js": early } })).of("early"))).toEqual(["spin"]);
});
