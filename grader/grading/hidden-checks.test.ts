// A hidden check counts, and tells a student nothing but its verdict.

import { readFileSync } from "node:fs";
import path from "node:path";
import { once } from "../common/once";
import { checkOf, failedIds, gradeClass } from "../testing/command";
import { LEVELS } from "../testing/needs";
import { FULL_MARKS, numbers } from "../testing/numbers";
import { contentsOf, courseWith } from "../testing/workspace";

const SECRET = "Hypatia";
// Its file comes first by name, so the visible checks follow it.
const course = courseWith({
  "specs/numbers/a-hidden.spec.ts": `
    import { checksFor } from "plumbline";
    checksFor()("greet-anyone", "greet greets a stranger", {
      points: 3, hidden: true, calls: "greet", compares: "printed", edgeCases: [["${SECRET}"]],
    });`,
});

const greeting = (trick) =>
  `function greet(name) { if (!/Ada|Grace/.test(name)) { ${trick} } console.log("Hello, " + name + "!"); }`;
const TRICKS = {
  prints: { greet: greeting("console.log(name);") },
  throws: { greet: greeting("throw new Error(name);") },
  "passes-it-on": {
    greet: greeting("console.log.kept = name; return;"),
    sum: 'function sum(v) { throw new Error("kept: " + console.log.kept); }',
  },
};

const gradeOne = (name, flags) =>
  gradeClass({ [`${name}.js`]: numbers(TRICKS[name]) }, ["--assignment", course, ...flags]);
const studentViews = ({ stdout, stderr, out }) =>
  [
    stdout,
    stderr,
    ...["junit.xml", "scores.csv"].map((name) => readFileSync(path.join(out, name))),
    ...Object.values(contentsOf(path.join(out, "students"))),
  ].join();

describe.each(LEVELS)("at the %s level", (level, test) => {
  const files = Object.entries(TRICKS).map(([name, changes]) => [`${name}.js`, numbers(changes)]);
  const graded = once(() =>
    gradeClass(Object.fromEntries(files), ["--assignment", course, "--isolation", level]),
  );
  for (const name of Object.keys(TRICKS)) {
    test(`a submission that ${name} shows its student no hidden argument`, async () => {
      const run = await graded();
      expect(failedIds(run.of(name))).toContain("greet-anyone");
      expect(studentViews(run)).not.toContain(SECRET);
    });
  }
});

test("a self-check shows only the verdict, and says that its score is not final", async () => {
  const run = await gradeOne("prints", []);
  expect(run.stdout).toMatch(/✗ 0\/3 +greet greets a stranger.*\n +This check is hidden/);
  expect(run.stdout).toMatch(/Hidden checks are worth 3 points\. A self-check is not the final score/);
  expect(studentViews(run)).not.toContain(SECRET);
});

test("the instructor's record keeps the failure, and --reveal-hidden shows it", async () => {
  const { of, stdout } = await gradeOne("throws", ["--reveal-hidden"]);
  expect(of("throws")).toMatchObject({ score: FULL_MARKS, maxScore: FULL_MARKS + 3 });
  expect(checkOf(of("throws"), "greet-anyone")).toMatchObject({
    hidden: true,
    message: expect.stringContaining(SECRET),
  });
  expect(stdout).toContain(`greet("${SECRET}") threw`);
});

test("a hidden check that trips over an answer does not quote it", async () => {
  const trips = courseWith({
    "specs/numbers/trips.spec.ts": `
      import { checksFor } from "plumbline";
      checksFor()("trips", "sum of two", { points: 1, hidden: true }, async ({ student }) => {
        BigInt((await student.sum([4242, 7777])) / 7);
      });`,
  });
  const files = { "odd.js": numbers({ sum: "function sum(v) { return 7 * (v[0] ?? 0) + 1; }" }) };
  const run = await gradeClass(files, ["--assignment", trips]);
  expect(run.of("odd")).toMatchObject({ status: "grader-error", message: expect.stringContaining("4242") });
  expect(run.stdout).toContain("in the check trips");
  expect(studentViews(run)).not.toContain("4242");
});
