// What a run does to the folder that it writes into, through the real command.

import { appendFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { grade } from "../testing/command";
import { numbers } from "../testing/numbers";
import { failing, rejected, resultsOf } from "../testing/results";
import { contentsOf, COURSE, folderWith } from "../testing/workspace";
import { assertSomebodyHasModule } from "./wrong-assignment";

const SHEET = "Student,ID,Section,Numbers (7)\nPoints Possible,,,10\nAda,1,A,7\nBob,2,A,8\n";

test("a class, one student and the class again, graded by a glob into the class's own folder, lose nothing", async () => {
  const cwd = folderWith({ "1/Numbers.ts": numbers(), "2/Numbers.ts": numbers(), "scores.csv": "Mine" });
  const sheet = path.join(folderWith({ "sheet.csv": SHEET }), "sheet.csv");
  const run = async (...args: string[]) => {
    const { code, stdout, stderr } = await grade([...args, "--assignment", COURSE, "--out", "."], { cwd });
    expect([code, stderr]).toEqual([0, ""]);
    return { stdout, kept: contentsOf(path.join(cwd, /kept in (.*)/.exec(stdout)![1])) };
  };

  const first = await run("*", "--gradebook", sheet);
  expect(first.stdout).toContain("scores.csv is moved");
  expect(first.kept).toEqual({ "scores.csv": "Mine" });

  const filled = readFileSync(path.join(cwd, "gradebook.csv"), "utf8");
  const second = await run("1");
  expect(second.stdout).toContain("The earlier report is kept in");
  expect(second.kept["gradebook.csv"]).toBe(filled);
  expect(Object.keys(second.kept)).toContain(path.join("students", "2.html"));

  appendFileSync(path.join(cwd, "students/1.html"), "Well done");
  const third = await run("*", "--gradebook", sheet);
  expect(third.stdout).toContain("No score changed since the run in earlier-reports");
  expect(third.stdout).not.toContain("New:");
  expect(third.kept[path.join("students", "1.html")]).toMatch(/Well done$/);
});

describe("a class in which nobody has the module", () => {
  test.each([
    [["Letters", "Letters", "Numbers"], 2],
    [["Letters", "Numbers", "Numbers"], 2],
    [["Numbers", "Numbers", "Numbers", "Numbers"], 2],
    [["Numbers", "Numbers"], 0],
  ])("where its other work is in files named %j, exits %i", async (names, code) => {
    const files = names.map((name, index) => [`class/${index}/${name}.ts`, "export function shout() {}"]);
    const cwd = folderWith(Object.fromEntries(files));
    const run = await grade(["class/*", "--assignment", COURSE], { cwd });
    expect(run.code).toBe(code);
    expect(run.stderr.includes("another assignment")).toBe(code === 2);
  });

  test("gets exit 2 and no report, in one run or merged, though a shard of it is graded", async () => {
    const cwd = folderWith({
      "class/1/Letters.ts": "export function shout() {}",
      "class/2/Letters.ts": "export function shout() {}",
      "sheet.csv": SHEET,
      "grade-report/results.json": "earlier",
    });
    const args = ["class/*", "--assignment", COURSE, "--gradebook", "sheet.csv"];
    const refusal = {
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(/another assignment[^]*Letters\.ts/),
    };
    expect(await grade(args, { cwd })).toEqual(refusal);
    expect(await grade([...args, "--shard", "1/1", "--out", "part"], { cwd })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Letters.ts"),
    });
    expect(await grade(["merge", "part"], { cwd })).toEqual(refusal);
    expect(contentsOf(path.join(cwd, "grade-report"))).toEqual({ "results.json": "earlier" });
  });

  test.each([
    ["not-found not-found late needs-review", true],
    ["not-found", false],
    ["not-found late", false],
    ["not-found not-found graded", false],
    ["not-found not-found needs-review needs-review needs-review", false],
  ])("of %s, is refused: %s", (statuses, isRefused) => {
    const submissions = statuses
      .split(" ")
      .map((status, id) =>
        status === "graded" ? failing(`${id}`) : { ...rejected(`${id}`, status), language: null },
      );
    const check = expect(() => assertSomebodyHasModule(resultsOf(submissions)));
    (isRefused ? check : check.not).toThrow("another assignment");
  });
});
