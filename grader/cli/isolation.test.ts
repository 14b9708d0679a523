import { chmodSync, readFileSync } from "node:fs";
import path from "node:path";
import { checkOf, failedIds, grade, gradeClass } from "../testing/command";
import { javaNumbers } from "../testing/java-numbers";
import { testWithJdk } from "../testing/jdk";
import { makeKit } from "../testing/kit";
import { testOnUnix, testWithBubblewrap } from "../testing/needs";
import { FULL_MARKS, IMPORT_UTILITY, numbers } from "../testing/numbers";
import { COURSE, courseWith, folderWith } from "../testing/workspace";
import { testWithPython } from "../testing/python";

const CLASS = { "a.js": numbers(), "b.js": numbers() };

function withBrokenBubblewrap() {
  const folder = folderWith({
    bwrap: "#!/bin/sh\necho 'bwrap: No permissions to create a new namespace' >&2\nexit 1\n",
  });
  chmodSync(path.join(folder, "bwrap"), 0o755);
  return { env: { PATH: `${folder}${path.delimiter}${process.env.PATH}` } };
}

testWithBubblewrap("where bubblewrap starts it is used, with no warning", async () => {
  const { results, stderr } = await gradeClass(CLASS);
  expect([results.isolation, stderr]).toEqual(["os", ""]);
});

testOnUnix("where it does not, a class is graded at the next level, with one warning", async () => {
  const { results, stderr, of } = await gradeClass(CLASS, undefined, withBrokenBubblewrap());
  const next = process.platform === "linux" && process.getuid() === 0 ? "user" : "runtime";
  expect([results.isolation, of("a").score]).toEqual([next, FULL_MARKS]);
  expect(stderr).toMatch(
    new RegExp(`^Warning: student code is confined only at the ${next} level\\. .*bubblewrap.*\\n$`),
  );
});

testOnUnix("one submission gets that warning too, unless a kit grades it", async () => {
  const { kit } = await makeKit([COURSE]);
  const warningFrom = async (assignment: string) =>
    (await gradeClass({ "a.js": numbers() }, ["--assignment", assignment], withBrokenBubblewrap())).stderr;
  expect(await warningFrom(COURSE)).toMatch(/^Warning: student code is confined only/);
  expect(await warningFrom(kit)).toBe("");
});

(process.platform === "win32" ? testOnUnix : testWithPython)(
  "with only the runtime level, Python needs the flag or a kit",
  async () => {
    const notRoot = path.join(folderWith({ "user.js": "process.getuid = () => 1000;" }), "user.js");
    const env = { ...withBrokenBubblewrap().env, NODE_OPTIONS: `--require ${JSON.stringify(notRoot)}` };
    const resultWith = async (...flags: string[]) =>
      (await gradeClass({ "ada/Numbers.py": "def mean(values): return 0" }, flags, { env })).of("ada");
    expect(await resultWith("--assignment", COURSE)).toMatchObject({
      status: "grader-error",
      message: expect.stringContaining("--isolation runtime"),
    });
    expect((await resultWith("--assignment", COURSE, "--isolation", "runtime")).status).toBe("graded");
    expect((await resultWith("--assignment", (await makeKit([COURSE])).kit)).status).toBe("graded");
  },
);

testOnUnix("--isolation os refuses to grade where it cannot be had", async () => {
  const args = [folderWith({ "Numbers.js": numbers() }), "--assignment", COURSE, "--isolation", "os"];
  expect(await grade(args, withBrokenBubblewrap())).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/^grade: --isolation os is not available here\. .*\n$/),
  });
});

test("the manifest can change a guest's limits", async () => {
  const manifest = JSON.parse(readFileSync(path.join(COURSE, "specs/numbers/assignment.json"), "utf8"));
  const course = courseWith({
    "specs/numbers/assignment.json": JSON.stringify({ ...manifest, limits: { memoryMB: 700, outputKB: 1 } }),
  });
  const files = {
    "large.js": numbers({
      greet:
        "function greet(name) { globalThis.kept ??= Buffer.alloc(400e6, 1); for (let i = 0, x = 0; i < 5e7; i++) x = (x + i) % 7; console.log(`Hello, ${name}!`); }",
    }),
    "within.js": numbers({
      before: `${IMPORT_UTILITY} let kept;`,
      reverse: "function reverse(v) { kept ??= Buffer.alloc(150e6, 1); v.reverse(); }",
    }),
    "wordy.js": numbers({
      greet: 'function greet(name) { console.log(`Hello, ${name}!` + "\\n".repeat(2000)); }',
    }),
  };
  const [usual, changed] = await Promise.all([
    gradeClass(files),
    gradeClass(files, ["--assignment", course]),
  ]);
  expect(checkOf(usual.of("large"), "greet").message).toMatch(/memory: the limit is 256 MB/);
  expect(checkOf(changed.of("wordy"), "greet").message).toMatch(/printed more than 1 KB/);
  expect([
    failedIds(changed.of("large")),
    failedIds(usual.of("wordy")),
    failedIds(usual.of("within")),
  ]).toEqual([[], [], []]);
});

testWithJdk("Java is graded at the next level too, even with a private temporary folder", async () => {
  const { env } = withBrokenBubblewrap();
  const { of } = await gradeClass({ "a.java": javaNumbers() }, undefined, {
    env: { ...env, TMPDIR: folderWith() },
  });
  expect(of("a").score).toBe(FULL_MARKS);
});
