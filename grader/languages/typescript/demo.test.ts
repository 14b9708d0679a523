// Top-level code after the last required declaration costs nothing but a note. Before it, every check fails.

import { readFileSync } from "node:fs";
import path from "node:path";
import { EVERY_CHECK } from "../../../fixtures/tests/course/misbehaviours";
import { once } from "../../common/once";
import { failedIds, gradeClass } from "../../testing/command";
import { FULL_MARKS, IMPORT_UTILITY, numbers, SPIN } from "../../testing/numbers";
import { COURSE, courseWith, type Files, folderWith, inFolders, ROOT } from "../../testing/workspace";

const js = (after: string): Files => ({ "Numbers.js": numbers({ after }) });
const LATE_SUM = "function sum(v) { return v.reduce((a, b) => a + b, late.zero); }";

const FORGIVEN: Record<string, [Files, RegExp]> = {
  exits: [js("console.log(sum([1]));\nprocess.exit(0);"), /at Numbers\.js:8 exited the program/],
  throws: [js("missing();"), /at Numbers\.js:7 threw an error/],
  loops: [js(SPIN), /at Numbers\.js:7 ran for too long/],
  "fills-memory": [
    js("const all = [];\nfor (let i = 0; i < 1000; i++) all.push(new Array(1e5).fill(0.5));"),
    /at Numbers\.js:8 ran for too long/,
  ],
  "catches-its-exit": [js("for (let i = 0; i < 1e9; i++) try { process.exit(); } catch {}"), /:7 exited/],
  "exits-later": [js("Promise.resolve().then(() => process.exit(1));"), /:7 exited/],
  "loops-later": [
    js(`(async () => { await 0; ${SPIN} })();\nconsole.log("started");`),
    /:7 ran for too long/,
  ],
  "awaits-and-throws": [js('await 0;\nthrow new Error("no");'), /:8 threw/],
  "sets-up-and-loops": [
    { "Numbers.ts": numbers({ sum: LATE_SUM, after: `const late: any = {};\nlate.zero = 0;\n${SPIN}` }) },
    /at Numbers\.ts:9 ran for too long/,
  ],
  "in-a-wrapping-function": [
    { "Numbers.js": `${IMPORT_UTILITY} (() => { ${numbers({ before: "", after: "process.exit();" })} })();` },
    /:7 exited/,
  ],
  "after-importing-the-work": [
    { "Numbers.ts": 'import "./work";\nprocess.exit(0);', "work.ts": numbers() },
    /at Numbers\.ts:2 exited/,
  ],
};

const TOO_EARLY: Record<string, Files> = {
  "exits-first": { "Numbers.js": numbers({ before: `${IMPORT_UTILITY} process.exit(0);` }) },
  "imports-what-exits": {
    "Numbers.js": numbers({ before: `${IMPORT_UTILITY} import "./quit.js";` }),
    "quit.js": "process.exit(0);",
  },
};

const graded = once(() => {
  const manifest = JSON.parse(readFileSync(path.join(COURSE, "specs/numbers/assignment.json"), "utf8"));
  const course = courseWith({
    "specs/numbers/assignment.json": JSON.stringify({
      ...manifest,
      limits: { cpuSeconds: 0.5, memoryMB: 128 },
    }),
  });
  const forgiven = Object.fromEntries(Object.entries(FORGIVEN).map(([id, [files]]) => [id, files]));
  return gradeClass(inFolders({ ...forgiven, ...TOO_EARLY }), ["--assignment", course]);
});

test.each(Object.keys(FORGIVEN))("a demo that %s costs only a note", async (id) => {
  const { score, notes } = (await graded()).of(id);
  expect({ score, notes }).toEqual({ score: FULL_MARKS, notes: [expect.stringMatching(FORGIVEN[id][1])] });
});

test.each(Object.keys(TOO_EARLY))("%s fails every check", async (id) => {
  expect(failedIds((await graded()).of(id))).toEqual(EVERY_CHECK);
});

test("a slow demo is not charged to a check that loads the module many times", async () => {
  const source = "function main() {}\n";
  const modules = { Main: { "static void main(String[] args)": "" } };
  const course = folderWith({
    "specs/a/assignment.json": JSON.stringify({
      schemaVersion: 1,
      name: "a",
      modules,
      limits: { cpuSeconds: 0.5 },
    }),
    "specs/a/a.spec.ts": `import { checksFor } from "plumbline";
      checksFor()("runs", "", { points: 1 }, async ({ runMain }) => {
        for (let run = 0; run < 20; run++) await runMain({ pauses: 1 });
      });`,
    "reference/a/Main.js": source,
  });
  // Each run of it is well within the limit, and all of them together are well past it.
  const slow = "for (let i = 0, x = 0; i < 8e6; i++) x = (x + i) % 7;";
  const { of } = await gradeClass({ "Main.js": source + slow }, ["--assignment", course]);
  expect(of("Main")).toMatchObject({ score: 1, notes: [] });
});

test.each([
  ["life", "Life.ts", "missing();"],
  ["ocean", "Ocean.ts", "process.exit(0);"],
])("%s with a demo gets full marks", async (assignment, name, demo) => {
  const source = readFileSync(path.join(ROOT, "reference", assignment, name), "utf8");
  const { results } = await gradeClass({ [name]: source + demo }, ["--assignment", assignment]);
  expect(results.submissions[0].score).toBe(50);
});
