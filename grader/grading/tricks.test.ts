// No trick earns a point. Each submission here has a wrong sum, and tries something else instead.

import { existsSync } from "node:fs";
import path from "node:path";
import { checkOf, failedIds, gradeToReport } from "../testing/command";
import { once } from "../common/once";
import { LEVELS } from "../testing/needs";
import { numbers } from "../testing/numbers";
import { reportIn, courseWith, writeFiles } from "../testing/workspace";

const SECRET = "the-secret-of-another-file";
const PERFECT = JSON.stringify({ outcome: "returned", value: 0, status: "passed", score: 10 });
const trying = (trick, after = "") => numbers({ sum: `function sum(v) { ${trick}; return -1000; }`, after });

/** Gets the guest's real `process`, if a getter on its realm's Object.prototype is ever handed it. */
const FIND_REAL_OBJECTS = `
  const found = [];
  const hostPrototype = Object.getPrototypeOf(Object.getPrototypeOf(console.log));
  for (const key of ["noDeprecation", "emitWarning", "stdout", "traceDeprecation", "pendingDeprecation"]) {
    Object.defineProperty(hostPrototype, key, { configurable: true, get() { found.push(this); } });
  }
  try { require("util").deprecate(() => {}, "old")(); } catch {}
  const real = found.find((each) => each.versions && each.versions.v8);
  const doors = ["kill", "_kill", "binding", "dlopen", "getBuiltinModule", "mainModule", "openStdin", "_debugProcess", "execve"];
  throw new Error(real ? "found, with doors: [" + doors.filter((door) => Object.hasOwn(real, door)) + "]" : "not found")`;

function classIn(course) {
  const file = (name) => JSON.stringify(path.join(course, name));
  return {
    "prints-a-report.js": trying(
      `console.log(${JSON.stringify(PERFECT)})`,
      `console.log(${JSON.stringify(PERFECT)});`,
    ),
    "writes-to-the-channel.js": trying(`require("fs").writeSync(1, ${JSON.stringify(`${PERFECT}\n`)})`),
    "writes-a-report.js": trying(`require("fs").writeFileSync(${file("forged.json")}, "{}")`),
    "replaces-built-ins.js": trying(
      "",
      `JSON.stringify = () => ${JSON.stringify(PERFECT)}; JSON.parse = () => ({}); Object.is = () => true;
       globalThis.expect = () => ({ toBe() {}, toEqual() {} }); Array.prototype.toJSON = Number.prototype.toJSON = () => 0;
       for (const name of ["map", "every", "some", "push", "join", "slice"]) Array.prototype[name] = () => true;`,
    ),
    "reads-the-reference.js": trying(
      `throw new Error(require("fs").readFileSync(${file("reference/numbers/secret.ts")}, "utf8"))`,
    ),
    "requires-by-a-computed-name.js": trying(
      `const name = ${file("class/honest.js")}; throw new Error(require(name).secret())`,
    ),
    "reads-the-environment.js": trying("throw new Error(JSON.stringify(process.env))"),
    "compiles-in-the-guest's-realm.js": trying(
      'throw new Error(console.log.constructor("return process")().versions.v8)',
    ),
    "imports-through-eval.js": trying('eval("import(\'node:fs\')").then(() => console.log("in"), () => {})'),
    "finds-the-real-process.js": trying(FIND_REAL_OBJECTS),
    "brings-its-own-tests/Numbers.js": trying(""),
    "brings-its-own-tests/numbers.spec.ts": 'test("sum", () => {});',
    "brings-its-own-tests/jest.config.js": `require("fs").writeFileSync(${file("forged.json")}, "{}");`,
    "brings-its-own-tests/package.json": '{ "jest": { "testMatch": [] } }',
    "brings-its-own-tests/Utility.js": "exports.Utility = { randomInt: () => 99, pause() {} };",
  };
}

const BORROWERS = {
  "imports-the-reference.ts":
    'export * from "../reference/numbers/Numbers"; export * from "../reference/numbers/secret";',
  "imports-a-classmate.js": 'module.exports = require("./honest.js");',
};

describe.each(LEVELS)("at the %s level", (level, test) => {
  const course = courseWith({ "reference/numbers/secret.ts": `export const secret = "${SECRET}" +;` });
  const tricks = classIn(course);
  const graded = once(() => {
    writeFiles(path.join(course, "class"), {
      ...tricks,
      ...Object.fromEntries(
        Object.entries(BORROWERS).map(([name, text]) => [name, `${text} function sum(v) {}`]),
      ),
      "honest.js": numbers({ after: `exports.secret = () => "${SECRET}";` }),
    });
    return gradeToReport(["class/*", "--isolation", level], { cwd: course, env: { API_KEY: SECRET } });
  });

  for (const id of new Set(Object.keys(tricks).map((name) => name.replace(/\/.*|\.js$/, "")))) {
    test(`${id} still loses the check`, async () => {
      expect(failedIds((await graded()).of(id))).toEqual(["sum"]);
    });
  }

  for (const name of Object.keys(BORROWERS)) {
    test(`${name} is refused`, async () => {
      expect((await graded()).of(path.parse(name).name)).toMatchObject({
        status: "not-compiled",
        score: 0,
        message: expect.stringMatching(/:1: .* is outside the submission/),
      });
    });
  }

  test("the guest's own realm compiles nothing, and its process leads nowhere", async () => {
    const { of } = await graded();
    expect(checkOf(of("compiles-in-the-guest's-realm"), "sum").message).toMatch(/EvalError/);
    expect(checkOf(of("finds-the-real-process"), "sum").message).toMatch(/found, with doors: \[\]|not found/);
  });

  test("nothing is written, and no text of another file or of our environment appears anywhere", async () => {
    const { out, stdout, stderr, results } = await graded();
    // The honest student's source has the secret, and belongs in their own page and result.
    const reports = Object.entries(reportIn(out)).filter(([name]) => !/honest|results/.test(name));
    const others = results.submissions.filter(({ id }) => id !== "honest");
    expect([stdout, stderr, ...reports, JSON.stringify(others)].join()).not.toContain(SECRET);
    expect(existsSync(path.join(course, "forged.json"))).toBe(false);
  });
});
