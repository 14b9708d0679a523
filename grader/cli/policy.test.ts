// Deadlines, extensions and groups: where a slip in the input could put a wrong grade in the gradebook.

import { readFileSync } from "node:fs";
import path from "node:path";
import { grade, gradeToReport } from "../testing/command";
import { numbers } from "../testing/numbers";
import { COURSE, courseWith, folderWith } from "../testing/workspace";

const manifest = JSON.parse(readFileSync(path.join(COURSE, "specs/numbers/assignment.json"), "utf8"));
const EIGHT = numbers({ reverse: "function reverse(values) {}" });

const courseUnder = (policy, files = {}) =>
  courseWith({
    "specs/numbers/assignment.json": JSON.stringify({ ...manifest, policy: { timezone: "UTC", ...policy } }),
    "in/Numbers.ts": numbers(),
    "attempts.csv": [
      "student,name,submitted_at,path",
      "1,Sam Lee,2026-03-07 23:59:30,in",
      "2,Sam Lee,2026-03-01 12:00,in",
      "3,Zoë Roe,2026-03-09 23:59:30,in",
    ].join("\n"),
    ...files,
  });
const ATTEMPTS = ["--attempts", "attempts.csv"];
const DEADLINE = "2026-03-07 23:59";
const EXTENDED = "2026-03-09 23:59";
const scoresIn = ({ results }) => results.submissions.map(({ id, score }) => [id, score]);

describe("a deadline of 23:59 lasts to the end of the day", () => {
  test("as a flag", async () => {
    const run = await gradeToReport([...ATTEMPTS, "--deadline", DEADLINE], { cwd: courseUnder({}) });
    expect([run.code, run.of("1").score, run.of("3").status]).toEqual([0, 10, "late"]);
  });

  test("in the manifest and in an extension, which may go by name; one for nobody is harmless if nobody is late", async () => {
    const cwd = courseUnder({ deadline: DEADLINE, extensions: { "zoë roe": EXTENDED, 99: EXTENDED } });
    const run = await gradeToReport(ATTEMPTS, { cwd });
    expect([run.code, run.of("1").score, run.of("3").score]).toEqual([0, 10, 10]);
  });
});

test.each([
  ["not graded", {}, 0],
  ["penalised", { latePenalty: { percentPerDay: 10 } }, 8],
])("an extension for nobody needs a person, where somebody is late and %s", async (_, policy, score) => {
  const cwd = courseUnder({ deadline: DEADLINE, extensions: { 33: EXTENDED }, ...policy });
  const { code, of, stdout } = await gradeToReport(ATTEMPTS, { cwd });
  expect([code, of("3").score]).toEqual([3, score]);
  expect(stdout).toMatch(/that id: 33\.[^]*meant for a student who is late: 3\./);
});

test("work in a Gradescope export whose time cannot be read may be late", async () => {
  const record = (number, time) =>
    `submission_${number}:\n  :submitters:\n  - :sid: ${number}\n  :created_at: ${time}\n`;
  const download = folderWith({
    "submission_1/Numbers.ts": numbers(),
    "submission_2/Numbers.ts": numbers(),
    "submission_metadata.yml": record(1, "2026-03-01 12:00:00 Z") + record(2, "soon"),
  });
  const { of } = await gradeToReport([download], { cwd: courseUnder({ deadline: DEADLINE }) });
  expect([of("1").score, of("2").status]).toEqual([10, "needs-review"]);
});

test.each([
  [["in", "--deadline", DEADLINE], "--deadline cannot be applied, since the input has no times"],
  [["in", "--cooldown", "60"], "--cooldown cannot be applied"],
  [["in", "--adjustments", "a.csv", "--adjustments", "b.csv"], "given twice"],
  [["--gradebook", "sheet.csv", "merge", "shard"], "go after its name"],
  [ATTEMPTS, '"Sam Lee" could be any of 1 and 2'],
])("%j is refused", async (args, says) => {
  const cwd = courseUnder({ deadline: DEADLINE, extensions: { "Sam Lee": EXTENDED } });
  const { code, stderr } = await grade(args, { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining(says)]);
});

describe("a Moodle group assignment", () => {
  const worksheet = (...grades) =>
    [
      "Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed",
      ...["1,Kim,Sent,Équipe A", "2,Al,Sent,Équipe A", "3,Jo,Sent,Default group", "12,Bo,None,Team C"].map(
        (row, at) => `Participant ${row},${grades[at] ?? ""},10,Yes`,
      ),
    ].join("\n");
  const cwd = courseWith({
    "in/Équipe A_12_assignsubmission_file/Numbers.ts": numbers(),
    "in/Default group_assignsubmission_file/Numbers.ts": EIGHT,
    "sheet.csv": Buffer.from(worksheet(), "latin1"),
    "marks.csv": "student,points,score,reason\nParticipant 2,-1,,Absent\nJo,,6,Checked by hand\n",
  });
  const uploadIn = (out) => readFileSync(path.join(out, "gradebook.csv"), "latin1");

  test("has a row for each member, whose score can be adjusted or set", async () => {
    const run = await gradeToReport(["in", "--gradebook", "sheet.csv", "--adjustments", "marks.csv"], {
      cwd,
    });
    expect(scoresIn(run)).toEqual([
      ["1", 10],
      ["2", 9],
      ["3", 6],
    ]);
    expect(uploadIn(run.out)).toBe(worksheet(10, 9, 6));
    expect(run.of("3")).toMatchObject({
      name: "Jo",
      group: "Default group",
      adjustments: [{ points: -2, score: 6 }],
    });
    expect(run.stdout).toMatch(/\[set by hand\][^]*Jo \(3\): 6\/10, where the checks gave 8/);
    expect(readFileSync(path.join(run.out, "students/3.html"), "utf8")).toMatch(/Checked by hand.*set to 6/);
  });

  test.each([
    ["the shards", ["--gradebook", "sheet.csv"], []],
    ["only the merge", [], ["--gradebook", "sheet.csv"]],
  ])("fills the members' cells where %s had the worksheet", async (_, forShards, forMerge) => {
    const shards = [1, 2].map(() => folderWith());
    for (const [at, out] of shards.entries())
      await grade(["in", ...forShards, "--shard", `${at + 1}/2`, "--out", out], { cwd });
    const { out } = await gradeToReport(["merge", ...shards, ...forMerge], { cwd });
    expect(uploadIn(out)).toBe(worksheet(10, 10, 8));
  });
});
