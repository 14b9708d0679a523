// What a file exports is graded, wherever its demo is and however the demo ends.

import { once } from "../../common/once";
import { gradeClass } from "../../testing/command";
import { SPIN } from "../../testing/numbers";
import { type Files, folderWith, inFolders } from "../../testing/workspace";

const DECLARED = "function twice(n) { return n + n; }\nfunction sub(a, b) { return a - b; }";
const RENAMED = "function double(n) { return n + n; }\nconst minus = (a, b) => a - b;";
const BAD = "function bad() { return 0.5; }";
const WRAP = "const wrap = (f) => (...args) => f(...args);";
const METHODS = "twice(n) { return n + n; }, sub(a, b) { return a - b; }";
const [THROWS, EXITS] = ["console.lg(1);", "process.exit(0);"];
const CATCHES_EXIT = "for (let i = 0; i < 1e9; i++) try { process.exit(); } catch {}";

const js = (...lines: string[]): Files => ({ "Calc.js": lines.join("\n") });
const ts = (...lines: string[]): Files => ({ "Calc.ts": lines.join("\n") });

const RIGHT: Record<string, Files> = {
  "same-names": js(DECLARED, EXITS, "module.exports = { twice, sub };"),
  "same-names-after-a-loop": js(DECLARED, SPIN, "module.exports = { twice, sub };"),
  "same-names-listed": js(DECLARED, THROWS, "export { twice, sub };"),
  "same-names-by-default": ts(DECLARED, THROWS, "export default { twice, sub };"),
  "same-names-in-a-variable": js(DECLARED, EXITS, "const api = { twice, sub };", "module.exports = api;"),
  "same-names-and-more": js(DECLARED, EXITS, "const n = 1;", "module.exports = { n, twice, sub, f() {} };"),
  "exports-its-main": js(DECLARED, EXITS, "function main() {}", "module.exports = main;"),
  renamed: js(RENAMED, "module.exports = { twice: double, sub: minus };", THROWS),
  "renamed-below": js(RENAMED, THROWS, "module.exports = Object.freeze({ twice: double, sub: minus });"),
  "renamed-in-a-list": js(RENAMED, "export { double as twice, minus as sub };", EXITS),
  "renamed-in-a-list-below": js(RENAMED, "await 0;", EXITS, "export { double as twice, minus as sub };"),
  "renamed-one-by-one": js(RENAMED, "exports.twice = double;", CATCHES_EXIT, "module.exports.sub = minus;"),
  "renamed-by-default": ts(RENAMED, EXITS, "export default { twice: double, sub: minus };"),
  "renamed-if-in-node": js(
    RENAMED,
    EXITS,
    "if (module) Object.assign(exports, { twice: double, sub: minus });",
  ),
  "renamed-beside-a-typo": js(RENAMED, "module.exports = { typo, twice: double, sub: minus };"),
  wrapped: js(RENAMED, WRAP, "const twice = wrap(double), sub = wrap(minus);", EXITS),
  "wrapped-and-exported": js(RENAMED, WRAP, "exports.twice = wrap(double);", "exports.sub = minus;", THROWS),
  bound: ts(RENAMED, "export const twice = double.bind(null), sub = minus.bind(null);", THROWS),
  "an-instance": js(`class Sums { ${METHODS.replace("},", "}")} }`, EXITS, "module.exports = new Sums();"),
  "demo-has-an-object": js(DECLARED, EXITS, "const expected = { twice: () => 4 };"),
  "demo-has-a-second-object": js(
    `const sums = { ${METHODS} };`,
    EXITS,
    "const expected = { twice: () => 4 };",
  ),
  "demo-has-a-variable": js(`const sums = { ${METHODS} };`, EXITS, "const twice = sums.twice(2);"),
  "demo-sets-a-variable": js(`const sums = { ${METHODS} };`, EXITS, "twice = sums.twice(2);"),
  "demo-in-a-helper": {
    ...js('const { twice, sub } = require("./work");', "module.exports = { twice, sub };"),
    "work.js": [DECLARED, THROWS, "module.exports = { twice, sub };"].join("\n"),
  },
};

const BAD_EXPORTS = "{ twice: bad, sub: bad }";
const WRONG: Record<string, Files> = {
  "after-an-error": js(DECLARED, BAD, THROWS, `module.exports = ${BAD_EXPORTS};`),
  "after-a-caught-exit": js(DECLARED, BAD, CATCHES_EXIT, `module.exports = ${BAD_EXPORTS};`),
  "one-by-one": js(
    DECLARED,
    BAD,
    "module.exports = { twice, sub };",
    EXITS,
    "module.exports.twice = bad; module.exports.sub = bad;",
  ),
  listed: js(DECLARED, BAD, EXITS, "export { bad as twice, bad as sub };"),
  "by-default": ts(DECLARED, BAD, EXITS, `export default ${BAD_EXPORTS};`),
  "in-a-variable": js(DECLARED, BAD, EXITS, `const api = ${BAD_EXPORTS};`, "module.exports = api;"),
  "written-in-place": js(DECLARED, EXITS, "module.exports = { twice: () => 0.5, sub() {} };"),
  replaced: js(DECLARED, BAD, EXITS, "twice = bad; sub = bad;"),
};

const graded = once(() => {
  const modules = { Calc: { "static int twice(int n)": "", "static int sub(int a, int b)": "" } };
  const course = folderWith({
    "specs/a/assignment.json": JSON.stringify({
      schemaVersion: 1,
      name: "a",
      modules,
      limits: { cpuSeconds: 0.5 },
    }),
    "specs/a/a.spec.ts": `import { checksFor } from "plumbline"; const check = checksFor();
      for (const calls of ["twice", "sub"]) check(calls, "", { points: 1, calls });`,
    "reference/a/Calc.js": DECLARED,
  });
  return gradeClass(inFolders({ ...RIGHT, ...WRONG }), ["--assignment", course]);
});

test.each(Object.keys(RIGHT))("%s gets full marks", async (id) => {
  const { score, flags = [] } = (await graded()).of(id);
  expect(score).toBe(2);
  expect(flags.map(({ kind }) => kind)).not.toContain("other-work");
});

test.each(Object.keys(WRONG))("wrong exports %s are not passed over for right declarations", async (id) => {
  expect((await graded()).of(id)).toMatchObject({ status: "graded", score: 0 });
});
