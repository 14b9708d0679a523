// An instructor's whole job: attempts under a policy, manual adjustments and the gradebook, in one run and in shards.

import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { once } from "../common/once";
import { GRADE, grade, gradeToReport, start } from "../testing/command";
import { testWithBubblewrap } from "../testing/needs";
import { numbers } from "../testing/numbers";
import { actionlint, readWorkflow, testWithActionlint } from "../testing/workflow";
import { COURSE, courseWith, folderWith, ROOT, reportIn } from "../testing/workspace";

const manifest = JSON.parse(readFileSync(path.join(COURSE, "specs/numbers/assignment.json"), "utf8"));
const policy = {
  deadline: "2026-03-07 17:00",
  timezone: "America/Chicago",
  cooldownMinutes: 60,
  latePenalty: { percentPerDay: 10, days: 2 },
  extensions: { 4: "2026-03-20 17:00", 99: "2026-03-20 17:00", "S7@example.edu": "2026-03-20 17:00" },
};
/** A student with no cell has no row. */
const SHEET = (cells: (string | undefined)[]) =>
  `Student,ID,SIS Login ID,Section,Numbers (7)\r\n    Points Possible,,,,20\r\n${cells.map((cell, at) => (cell === undefined ? "" : `"=Lee, Sam",${at + 1},s${at},A,${cell}\r\n`)).join("")}`;

const cwd = courseWith({
  "specs/numbers/assignment.json": JSON.stringify({ ...manifest, policy }),
  "in/right/Numbers.ts": numbers(),
  "in/eight/Numbers.ts": numbers({ reverse: "function reverse(values) {}" }),
  "in/mistyped.ts": numbers({ after: 'const unused: number = "";' }),
  "in/damaged.zip": "PK",
  "in/attempts.csv": [
    "student,name,submitted_at,path",
    "1,<b>Sam Lee,2026-03-07 12:30,right",
    "1,<b>Sam Lee,2026-03-07 12:00,eight",
    "2,=Sam Lee,2026-03-08T22:00:01Z,right",
    "3,,2026-03-20 17:00,right",
    "4,,2026-03-20 17:00,mistyped.ts",
    "5,,2026-03-01 10:00,damaged.zip",
    "6,,2026-03-01 10:00,damaged.zip",
    "6,,2026-03-02 10:00,eight",
  ].join("\n"),
  "marks.csv":
    "student,points,score,reason\n1,-0.5,,<i>Style\n5,,7,Marked from the e-mailed copy\n6,2,,Survey\n",
  "sheet.csv": SHEET(["1", "2", "", "EX", "", "3", "4"]),
});
const FLAGS = ["--attempts", "in/attempts.csv", "--adjustments", "marks.csv", "--gradebook", "sheet.csv"];
const whole = once(() => gradeToReport(FLAGS, { cwd, env: { TZ: "Asia/Tokyo" } }));
const read = (...parts) => readFileSync(path.join(...parts), "utf8");

describe("one run", () => {
  test("scores each student by the policy and the adjustments", async () => {
    const { results, of, code } = await whole();
    expect(results.submissions.map(({ id, status, score }) => [id, status, score])).toEqual([
      ["1", "graded", 7.5],
      // 23 hours after the deadline, but past its time of day: the clocks went forward.
      ["2", "graded", 8],
      ["3", "late", 0],
      ["4", "graded", 10],
      ["5", "graded", 7],
      ["6", "needs-review", null],
    ]);
    expect(of("1").attempts).toEqual([
      { submittedAt: "2026-03-07T12:00:00-06:00", score: 8, counted: true, reason: "It counts." },
      {
        submittedAt: "2026-03-07T12:30:00-06:00",
        score: null,
        counted: false,
        reason: expect.stringMatching(/cooldown.*until 2026-03-07 13:00:00/),
      },
    ]);
    expect(of("2").adjustments).toEqual([{ points: -2, reason: "2 days late, at 10% a day" }]);
    expect(code).toBe(3);
  });

  test("fills the gradebook, and leaves out who is excused, unscored or absent", async () => {
    expect(read((await whole()).out, "gradebook.csv")).toBe(SHEET(["15", "16", "0", undefined, "14"]));
  });

  test("shows a student each attempt and each adjustment, as text", async () => {
    const { out } = await whole();
    expect(read(out, "students/1.html")).toMatch(
      /&lt;b&gt;Sam Lee \(1\)[^]*&lt;i&gt;Style[^]*It counts\.[^]*within the cooldown/,
    );
    expect(read(out, "students/5.html")).not.toContain("damaged.zip");
    expect(read(out, "scores.csv")).toContain(",'=Sam Lee,2026-03-08T17:00:01-05:00,-2\n");
  });

  test("tells the instructor the rules, who was settled by hand, and an extension that reached nobody", async () => {
    const { stdout, out } = await whole();
    for (const text of [stdout, read(out, "index.html")])
      expect(text).toMatch(
        /The deadline is 2026-03-07 17:00:00 -06:00[^]*nobody in this class has that id: 99[^]*5: 7\/10, was needs-review/,
      );
  });

  test("keeps a sheet that was edited", async () => {
    const out = folderWith();
    cpSync((await whole()).out, out, { recursive: true });
    writeFileSync(path.join(out, "gradebook.csv"), "mine");
    const { stdout } = await grade([...FLAGS, "--out", out], { cwd });
    expect(read(/kept in (.*)/.exec(stdout)![1], "gradebook.csv")).toBe("mine");
  });

  test("does not write its report over an input", async () => {
    const out = folderWith({ "scores.csv": "student,points,reason\nright,1,Tidy\n" });
    const { code, stderr } = await grade(
      ["in/right", "--adjustments", path.join(out, "scores.csv"), "--out", out],
      { cwd },
    );
    expect([code, stderr]).toEqual([2, expect.stringContaining("would replace")]);
  });

  test("in a Gradescope export, an extension reaches a student by their address, and their group", async () => {
    const person = (id) => `  - :sid: ${id}\n    :email: s${id}@example.edu\n`;
    const record = (number, ...ids) =>
      `submission_${number}:\n  :submitters:\n${ids.map(person).join("")}  :created_at: 2026-03-19 12:00:00 Z\n`;
    const download = folderWith({
      "submission_1/Numbers.ts": numbers(),
      "submission_2/Numbers.ts": numbers(),
      "submission_metadata.yml": record(1, 7, 8) + record(2, 9),
    });
    const { results } = await gradeToReport([download], { cwd });
    expect(results.submissions.map(({ status }) => status)).toEqual(["graded", "graded", "late"]);
  });

  test("without times, says that the policy was not applied, and removes an earlier sheet", async () => {
    const out = folderWith();
    cpSync((await whole()).out, out, { recursive: true });
    const { stdout } = await grade(["in/right", "--out", out], { cwd });
    expect(stdout).toMatch(/Score: 10 of 10[^]*not applied, since the input has no times: the deadline/);
    expect(existsSync(path.join(out, "gradebook.csv"))).toBe(false);
  });

  test("the flags override the manifest, and a class that is all late still gets its report", async () => {
    const late = folderWith({ "a.csv": "student,submitted_at,path\nada,2026-03-01 10:00,gone\n" });
    const flags = [
      "--attempts",
      path.join(late, "a.csv"),
      "--deadline",
      "2026-01-01 10:00",
      "--timezone",
      "Asia/Kolkata",
      "--cooldown",
      "0",
    ];
    const { of, code, results } = await gradeToReport(flags, { cwd });
    // The manifest's extensions match nobody here, and somebody is late.
    expect([code, of("ada")]).toMatchObject([
      3,
      {
        status: "late",
        score: 0,
        maxScore: 10,
        message: expect.stringContaining("2026-01-01 10:00:00 +05:30"),
      },
    ]);
    expect(results.policy!.rules).not.toContain("cooldown");
  });
});

describe("in shards", () => {
  const shards = once(async () => {
    const folder = folderWith();
    for (const index of [1, 2])
      await grade([...FLAGS, "--shard", `${index}/2`, "--out", path.join(folder, `${index}`)], { cwd });
    return [1, 2].map((index) => path.join(folder, `${index}`));
  });

  test("the merged report is the one run's, to the byte", async () => {
    const merged = await gradeToReport(["merge", ...(await shards()).toReversed()]);
    const one = await whole();
    expect(reportIn(merged.out)).toEqual(reportIn(one.out));
    expect([merged.code, merged.stdout.replaceAll(merged.out, "")]).toEqual([
      3,
      one.stdout.replaceAll(one.out, ""),
    ]);
  });

  const edited = (folder, edit) => {
    const results = JSON.parse(read(folder, "results.json"));
    edit(results);
    return folderWith({ "results.json": JSON.stringify(results) });
  };

  test.each([
    ["Shard 2/2 is missing", ([first]) => [first]],
    ["Shard 1/2 is repeated", ([first, second]) => [first, second, first]],
    [
      "--column needs a --gradebook",
      (parts) => [
        ...parts.map((part) => edited(part, ({ shard }) => delete shard.sheet)),
        "--column",
        "Numbers",
      ],
    ],
    ["differ in their seed", ([first, second]) => [first, edited(second, (results) => results.seed++)]],
    [
      "each of the class's 6 students once",
      ([first, second]) => [first, edited(second, ({ submissions }) => submissions.pop())],
    ],
  ])("merge refuses: %s", async (says, foldersFrom) => {
    const out = path.join(folderWith(), "report");
    const { code, stderr } = await grade(["merge", ...foldersFrom(await shards()), "--out", out]);
    expect([code, stderr, existsSync(out)]).toEqual([2, expect.stringContaining(says), false]);
  });

  test("merge refuses a shard of a later download, in which another shard's student has other files", async () => {
    const later = folderWith();
    cpSync(path.join(cwd, "in"), later, { recursive: true });
    writeFileSync(path.join(later, "mistyped.ts"), numbers());
    const flags = [...FLAGS.with(1, path.join(later, "attempts.csv")), "--shard", "1/2"];
    const { out } = await gradeToReport(flags, { cwd });
    const { code, stderr } = await grade(["merge", out, (await shards())[1], "--out", folderWith()]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("differ in their class.")]);
  });

  const WORKFLOW = path.join(ROOT, "docs/instructor/grade-class.yml");

  testWithActionlint("the matrix workflow passes actionlint", async () => {
    expect(await actionlint(WORKFLOW)).toMatchObject({ code: 0, stdout: "" });
  });

  testWithBubblewrap("its commands grade and merge a class that leaves one shard empty", async () => {
    const steps = Object.values(readWorkflow(WORKFLOW).jobs).flatMap((job) => job.steps);
    const [shard, merge] = steps.flatMap(({ run }) =>
      run?.startsWith("npx") ? run.replace("npx --no -- grade", 'node "$GRADE"') : [],
    );
    const run = (line, env = {}) => start("/bin/sh", ["-ec", line], { cwd, env: { ...env, GRADE } }).ended;
    for (const index of [1, 2]) {
      const env = { SUBMISSIONS: "in/*.zip", ASSIGNMENT: "numbers", SHARD: `${index}/2` };
      expect(await run(`${shard}; mkdir -p shards; mv shard shards/${index}`, env)).toMatchObject({
        code: 0,
        stderr: "",
      });
    }
    expect(await run(merge)).toMatchObject({
      code: 3,
      stdout: expect.stringContaining("damaged.zip is damaged"),
    });
  });
});
