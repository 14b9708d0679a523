import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { plumbline } from "../../package.json";
import { grade, gradeToReport } from "../testing/command";
import { FULL_MARKS, numbers } from "../testing/numbers";
import { COURSE, courseWith, type Files, folderWith } from "../testing/workspace";

const MANIFEST = "specs/numbers/assignment.json";
const TEXT = readFileSync(path.join(COURSE, MANIFEST), "utf8");

async function expectRefusal(args: string[], files: Files, message: string): Promise<void> {
  const cwd = courseWith({ "ada.ts": numbers(), "grade-report/results.json": "earlier", ...files });
  const before = readdirSync(cwd, { recursive: true });
  const run = await grade(args, { cwd });
  expect(run).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(/^grade: .*\n$/) });
  expect(run.stderr).toContain(message);
  expect(readdirSync(cwd, { recursive: true })).toEqual(before);
  expect(readFileSync(path.join(cwd, "grade-report/results.json"), "utf8")).toBe("earlier");
}

test.each([
  [[], "missing required argument"],
  [["ada.ts", "--sed", "1"], "Did you mean --seed?"],
  [["ada.ts", "--seed", "1.5"], "a whole number"],
  [["ada.ts", "--jobs", "0"], "from 1 to"],
  [["ada.ts", "--min-score", "101"], "from 0 to 100"],
  [["ada.ts", "bob (2).ts"], 'no file or folder "bob (2).ts"'],
  [[""], 'no file or folder ""'],
  [["*.zip"], 'Nothing matches "*.zip"'],
  [["grade-report"], "no submission in grade-report"],
  [["ada.ts", "--assignment", "numbrs"], "one of: numbers"],
  [["ada.ts", "--out", "ada.ts"], "it is a file"],
  [["ada.ts", "--out", "ada.ts/report"], "Cannot write the report"],
])("grade %j is refused: %s", (args, message) => expectRefusal(args, {}, message));

test.each(
  [
    ['"Numbers",', '"Numbers"', ":5: this is not valid JSON: comma expected"],
    [TEXT, "", ":1: this is not valid JSON"],
    ['"modules"', '"module"', ':5: the manifest has no setting "module"'],
    ['"title": "Numbers"', '"seed": "7"', ':4: "seed" must be a whole number'],
    [
      '"title": "Numbers"',
      '"specs": [\n7]',
      ':5: item 1 of "specs" must be a string in double quotes, not 7.',
    ],
    ['"title": "Numbers"', '"name": "other"', ':4: "name" is given twice'],
    ['"title": "Numbers"', '"reference": "assignment.json/x"', ":4: the reference folder is missing"],
    ["int sum(int[] values)", "sum(values)", ':7: "static sum(values)" is not a signature'],
    [
      '"schemaVersion": 1',
      '"schemaVersion": 2, "novelty": 1',
      ":2: this Plumbline reads schemaVersion 1, not 2",
    ],
  ].map(([from, to, message]) => [message, TEXT.replace(from, to)]),
)("a manifest is refused with %s", (message, text) =>
  expectRefusal(["ada.ts"], { [MANIFEST]: text }, `assignment.json${message}`),
);

describe("which assignment is graded", () => {
  const two = { "specs/other/assignment.json": "{}" };

  test("of several, one must be chosen", () => expectRefusal(["ada.ts"], two, "numbers and other"));

  test.each<[string, Files, string[]]>([
    ["a name", two, ["--assignment", "numbers"]],
    ["a folder", two, ["--assignment", "../specs/numbers"]],
    [
      "the course's default",
      { ...two, "package.json": '{ "plumbline": { "defaultAssignment": "numbers" } }' },
      [],
    ],
  ])("%s is found from inside the course", async (_, files, flags) => {
    const cwd = path.join(courseWith({ "class/ada.ts": numbers(), ...files }), "class");
    const run = await gradeToReport(["ada.ts", ...flags], { cwd });
    expect([run.results.assignment, run.of("ada").score]).toEqual(["numbers", FULL_MARKS]);
  });

  test("outside a course, the bundled default", async () => {
    const run = await gradeToReport([folderWith()]);
    expect(run.results.assignment).toBe(plumbline.defaultAssignment);
  });
});
