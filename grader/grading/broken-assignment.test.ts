// A fault of the assignment's is never a student's zero, and never a pass.

import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { grade, gradeClass } from "../testing/command";
import { numbers } from "../testing/numbers";
import { COURSE, courseWith, type Files, writeFiles } from "../testing/workspace";

const SPEC = "specs/numbers/numbers.spec.ts";
const REFERENCE = "reference/numbers/Numbers.ts";
const reference = readFileSync(path.join(COURSE, REFERENCE), "utf8");
const spec = (text): Files => ({
  [SPEC]: `import { checksFor, fc } from "plumbline";\nconst check = checksFor();\n${text}`,
});
const sumCheck = (options = "") =>
  `check("sum", "Sum", { points: 1, calls: "sum", edgeCases: [[[1]]], ${options} });`;

const BROKEN: Record<string, [Files, RegExp]> = {
  "no checks": [spec(""), /declare no check/],
  "all checks skipped": [
    spec(`describe.skip("later", () => { ${sumCheck()} });`),
    /`describe\.skip` has no place/,
  ],
  "a test in the middle of a line": [
    spec(`${sumCheck()} test("extra", () => {});`),
    /A plain `test` in a spec must be at the start of a line/,
  ],
  "a spec with a syntax error": [spec("check(("), /numbers\.spec\.ts.*expected/s],
  "a misspelt option": [
    spec(sumCheck("alsoAccepts: []")),
    /numbers\.spec\.ts:3: check "sum": it has no option `alsoAccepts`/,
  ],
  "an id used twice": [spec(sumCheck() + sumCheck()), /another check has the same id/],
  "a case of the wrong type": [
    spec(sumCheck("given: fc.tuple(fc.constant([0.5]))")),
    /values\[0\] should be a whole number/,
  ],
  "a check that cannot fail": [
    spec('check("g", "G", { points: 1, calls: "greet", edgeCases: [["a"]] });'),
    /would pass anything/,
  ],
  "a rule that answers false": [spec(sumCheck("rule: () => false")), /a rule returns nothing/],
  "a body that asks nothing of the student": [
    spec('check("a", "A", { points: 1 }, async () => {});'),
    /never calls the student's code/,
  ],
  "an alternative that does not exist": [
    spec(sumCheck('alsoAccept: ["other"]')),
    /alternatives\/other\/ holds no module/,
  ],
  "a reference that does not compile": [
    { [REFERENCE]: "function (" },
    /reference .* cannot be used: Numbers\.ts:1/,
  ],
  "a reference that throws": [
    { [REFERENCE]: reference.replace("values.reverse();", 'throw new Error("oops");') },
    /in the reference, reverse throws on every case/,
  ],
  "a reference that always crashes": [
    { [REFERENCE]: reference.replace("values.reverse();", "null.reverse();") },
    /in the reference, reverse\(.*\) threw at Numbers\.ts:12: TypeError/,
  ],
  "a reference that is random": [
    { [REFERENCE]: reference.replace("total + value, 0", "total + value, Utility.randomInt(99)") },
    /The reference fails its own check sum/,
  ],
};

test.concurrent.each(Object.keys(BROKEN))("%s: one message, exit 2 and no report", async (name) => {
  const [files, message] = BROKEN[name];
  const cwd = courseWith(files);
  writeFiles(cwd, { "work/Numbers.ts": numbers() });
  const { code, stdout, stderr } = await grade(["work"], { cwd });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ code, stdout, report: existsSync(path.join(cwd, "grade-report")) }).toEqual({
    code: 2,
    stdout: "",
    report: false,
  });
});

test.each([
  ["throws", 'throw new TypeError("a bug in the spec");', /in the check sum, a bug in the spec/],
  ["kills its worker", 'process.kill(process.pid, "SIGKILL");', /no fault of the student's/],
])(
  "a spec that %s for one student leaves that one without a score, and grades the rest",
  async (_, bug, message) => {
    const course = courseWith(
      spec(`check("sum", "Sum", { points: 1 }, async ({ student }) => {
      const total = await student.sum([1, 2]);
      if (total === 13) { ${bug} }
      expect(total).toBe(3);
    });`),
    );
    const { code, results, of } = await gradeClass(
      {
        "a-unlucky.js": numbers({ sum: "const sum = (v) => 13;" }),
        "b-wrong.js": numbers({ sum: "const sum = (v) => 4;" }),
        "c-right.js": numbers(),
      },
      ["--assignment", course],
    );
    expect(results.submissions.map(({ status, score }) => [status, score])).toEqual([
      ["grader-error", null],
      ["graded", 0],
      ["graded", 1],
    ]);
    expect(of("a-unlucky").message).toMatch(message);
    expect(of("b-wrong").checks[0].message).toMatch(/Expected: 3\nReceived: 4/);
    expect(code).toBe(3);
  },
);
