import path from "node:path";
import { grade, type Graded, gradeToReport, start } from "../testing/command";
import { ROOT } from "../testing/workspace";

const sample = (name: string): string => path.join(ROOT, "submissions", name);
const selfCheck = (name: string): Promise<Graded> => gradeToReport([sample(name), "--min-score", "100"]);

interface JestReport {
  testResults: { assertionResults: { title: string; status: string; failureMessages: string[] }[] }[];
}

describe("the self-check", () => {
  test("exits with 0 at full marks", async () => {
    const { code, stdout } = await selfCheck("correct-without-exports.ts");
    expect(stdout).toContain("Score: 50 of 50");
    expect(code).toBe(0);
  });

  test("names the function that has nearly the right name", async () => {
    const { stdout } = await selfCheck("old-name-moveAllFish");
    expect(stdout).toContain("moveAllObjects is missing, but there is a moveAllFish");
  });

  test("quotes the student's line that threw", async () => {
    const { stdout } = await selfCheck("throws-at-left-edge");
    expect(stdout).toContain("threw at Main.ts:8: RangeError");
    expect(stdout).toContain("Main.ts:8 │ throw new RangeError(");
  });
});

describe("a left-justified solution", () => {
  let graded: Graded;
  beforeAll(async () => {
    graded = await selfCheck("left-justified");
  });

  test("fails the self-check with exit code 1", () => {
    expect(graded.stdout).toContain("Score: 40 of 50");
    expect(graded.code).toBe(1);
  });

  test("is shown both accepted tanks beside its own", () => {
    expect(graded.stdout).toMatch(/tank, given +expected +or +actual\n.*\n +│~~~│ +│b~~│< +│b~a│< +│ab~│</);
  });

  test("gets the same verdicts and messages from plain Jest", async () => {
    const { code, stdout } = await start(
      process.execPath,
      ["node_modules/jest/bin/jest.js", "--selectProjects", "specs", "--json"],
      { cwd: ROOT, env: { PLUMBLINE_SUBMISSION: sample("left-justified") } },
    ).ended;
    const tests = (JSON.parse(stdout) as JestReport).testResults.flatMap((file) => file.assertionResults);
    const verdicts = tests.map(({ title, status, failureMessages }) => [
      title.split(":")[0],
      [status, failureMessages.join()],
    ]);
    const expected = graded
      .of("left-justified")
      .checks.map(({ id, status, message }) => [
        id,
        [status, status === "failed" ? expect.stringContaining(String(message)) : ""],
      ]);
    expect(Object.fromEntries(verdicts)).toEqual(Object.fromEntries(expected));
    expect(code).toBe(1);
  });
});

test.each([
  ["the reference", []],
  ["a submission", [sample("correct-zipped-folder.zip")]],
])("play prints three different frames of %s", async (_, paths) => {
  const { code, stdout } = await grade(["play", "swimsim", ...paths, "--frames", "3"]);
  const frames = stdout.trim().split(/\n{2,}/);
  expect(frames).toEqual(Array(3).fill(expect.stringMatching(/^(?:[~><('*J]{32}(?:\n|$)){8}$/)));
  expect(new Set(frames).size).toBe(3);
  expect(stdout).toContain("><(('>");
  expect(code).toBe(0);
});
