import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { GRADE, grade, start } from "../testing/command";
import { courseFrom } from "../testing/from-solution";
import { testOnUnix } from "../testing/needs";
import { SPIN } from "../testing/numbers";
import { eventually } from "../testing/processes";
import { testWithPython } from "../testing/python";
import { type Files, folderWith, reportIn, writeFiles } from "../testing/workspace";
import { testWithJdk } from "../testing/jdk";

const twice = (body = "2 * n") => `export function twice(n: number): number { return ${body}; }`;
const spec = (head: string, edgeCases: string) => `import { checksFor } from "plumbline";\n${head}
  checksFor()("twice", "Doubles", { points: 1, calls: "twice", edgeCases: [${edgeCases}] });`;

function course(files: Files = {}) {
  const cwd = folderWith({
    "specs/lab/assignment.json": JSON.stringify({ schemaVersion: 1, name: "lab" }),
    "specs/lab/lab.spec.ts": spec("", "[1]"),
    "reference/lab/Main.ts": twice(),
    "class/ada/Main.ts": twice(),
    "class/bob/Main.ts": twice("n + 1"),
    ...files,
  });
  return { cwd, run: runnerIn(cwd), change: (changes: Files) => writeFiles(cwd, changes) };
}

function runnerIn(cwd: string) {
  return async (flags: string[] = [], env = {}) => {
    const { stdout, stderr } = await grade(["class/*", "--assignment", "lab", ...flags], { cwd, env });
    const { submissions } = JSON.parse(readFileSync(path.join(cwd, "grade-report/results.json"), "utf8"));
    const reused = Number(/(\d+) results? \w+ reused/.exec(stdout)?.[1] ?? 0);
    return { reused, scores: submissions.map(({ score }) => score), ...(stderr && { stderr }) };
  };
}

test("a rerun grades only what has changed, and its report is a fresh run's", async () => {
  const { cwd, run, change } = course({ "class/cy/Main.ts": "export function (" });
  expect(await run()).toEqual({ reused: 0, scores: [1, 1, 0] });
  change({ "class/bob/Main.ts": twice("n"), "class/di/Main.ts": twice("n + n") });
  expect(await run()).toEqual({ reused: 2, scores: [1, 0, 0, 1] });

  change({
    "specs/lab/assignment.json": JSON.stringify({
      schemaVersion: 1,
      name: "lab",
      policy: { counts: "last" },
    }),
  });
  expect((await run()).reused).toBe(4);
  expect((await run()).reused).toBe(4);
  const report = () => reportIn(path.join(cwd, "grade-report"));
  const reusing = report();
  expect((await run(["--fresh"])).reused).toBe(0);
  expect(report()).toEqual(reusing);
});

test("another seed, limit, reference or level of isolation grades everybody again", async () => {
  const { run, change } = course();
  await run();
  expect((await run(["--seed", "2"])).reused).toBe(0);
  change({
    "specs/lab/assignment.json": JSON.stringify({ schemaVersion: 1, name: "lab", limits: { cpuSeconds: 3 } }),
  });
  expect((await run(["--seed", "2"])).reused).toBe(0);
  change({ "reference/lab/Main.ts": twice("n") });
  expect(await run(["--seed", "2"])).toEqual({ reused: 0, scores: [0, 0] });
  expect((await run(["--seed", "2", "--isolation", "runtime"])).reused).toBe(0);
});

test.each([
  ["imports", 'import cases from "../../shared/cases";', "shared/cases.ts", "export default "],
  [
    "imports from a package",
    'const cases = require("cases");',
    "node_modules/cases/index.js",
    "module.exports = ",
  ],
  [
    "reads",
    'const cases = JSON.parse(require("fs").readFileSync(["data", "cases"].join("/"), "utf8"));',
    "data/cases",
    "",
  ],
])("so does a change in what a spec %s", async (_, head, file, prefix) => {
  const { run, change } = course({ "specs/lab/lab.spec.ts": spec(head, "cases"), [file]: `${prefix}[1]` });
  await run();
  expect(await run()).toEqual({ reused: 2, scores: [1, 1] });
  change({ [file]: `${prefix}[5]` });
  expect(await run()).toEqual({ reused: 0, scores: [1, 0] });
});

test("and in what a Jest test reads", async () => {
  const data = path.join(folderWith({ n: "1" }), "n");
  const { folder } = await courseFrom({
    "Main.ts": twice(),
    "Main.test.ts": `import { twice } from "./Main";
      test("doubles", () => { const n = Number(require("fs").readFileSync(${JSON.stringify(data)})); expect(twice(n)).toBe(2 * n); });`,
  });
  writeFiles(folder, { "class/ada/Main.ts": twice(), "class/bob/Main.ts": twice("n + 1") });
  const run = runnerIn(folder);
  await run();
  expect(await run()).toEqual({ reused: 2, scores: [1, 1] });
  writeFileSync(data, "5");
  expect(await run()).toEqual({ reused: 0, scores: [1, 0] });
});

test.each([
  ["const { env } = process;", "[Number(env.CASE)]"],
  ["", "[Date.now() > 0 ? 1 : 5]"],
])("nothing is reused if a spec reads the environment or the clock: %s %s", async (head, cases) => {
  const { run } = course({ "specs/lab/lab.spec.ts": spec(head, cases) });
  await run([], { CASE: "1" });
  expect(await run([], { CASE: "5" })).toMatchObject({
    reused: 0,
    stderr: expect.stringMatching(/No result is reused, since .*lab\.spec\.ts/),
  });
});

testOnUnix("nor after a link that it imports through has moved", async () => {
  const { cwd, run } = course({
    "specs/lab/lab.spec.ts": spec('import cases from "../../current/cases";', "cases"),
    ...{ "v1/cases.ts": "export default [1];", "v2/cases.ts": "export default [5];" },
  });
  symlinkSync("v1", path.join(cwd, "current"));
  await run();
  rmSync(path.join(cwd, "current"));
  symlinkSync("v2", path.join(cwd, "current"));
  expect(await run()).toEqual({ reused: 0, scores: [1, 0] });
});

test("a stored result that is edited or cut short is not used", async () => {
  const { cwd, run } = course({ "class/bob/Main.ts": twice("n") });
  await run();
  const store = path.join(cwd, "grade-report/.plumbline-reuse");
  writeFileSync(store, readFileSync(store, "utf8").replaceAll('"score":0', '"score":1').slice(0, -9));
  expect((await run()).scores).toEqual([1, 0]);
});

testWithJdk("Java is reused too", async () => {
  const { run } = course({
    "class/cy/Main.java": "public class Main { public static int twice(int n) { return n + n; } }",
  });
  await run();
  expect(await run()).toEqual({ reused: 3, scores: [1, 1, 1] });
});

testWithPython("a grader-error is never reused", async () => {
  const { run } = course({ "class/cy/Main.py": "def twice(n): return 2 * n" });
  const bin = folderWith();
  symlinkSync(process.execPath, path.join(bin, "node"));
  expect((await run(["--isolation", "runtime"], { PATH: bin })).scores).toEqual([1, 1, null]);
  expect((await run(["--isolation", "runtime"])).scores).toEqual([1, 1, 1]);
});

testOnUnix("an interrupted run keeps its finished work", async () => {
  const { cwd, run, change } = course({
    "specs/lab/assignment.json": JSON.stringify({
      schemaVersion: 1,
      name: "lab",
      limits: { cpuSeconds: 60 },
    }),
    "class/bob/Main.ts": `export function twice(n) { ${SPIN} }`,
  });
  const running = start(process.execPath, [GRADE, "class/*", "--assignment", "lab"], { cwd });
  await eventually("a result is stored", 120, () =>
    existsSync(path.join(cwd, "grade-report/.plumbline-reuse")),
  );
  running.process.kill("SIGINT");
  expect((await running.ended).stderr).toContain("Interrupted");
  change({ "class/bob/Main.ts": twice("n") });
  expect(await run()).toEqual({ reused: 1, scores: [1, 0] });
});
