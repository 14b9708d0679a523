// A suite that uses much of Jest gets the same verdicts, test by test, from plain Jest and from `grade`.

import path from "node:path";
import { once } from "../../common/once";
import { readFiles } from "../../kit/files";
import { start } from "../../testing/command";
import { changed, courseFrom } from "../../testing/from-solution";
import { folderWith, ROOT } from "../../testing/workspace";

const PROJECT = Object.fromEntries(readFiles(path.join(ROOT, "fixtures/tests/suites/kitchen")));
const SOLUTION = String(PROJECT["kitchen.js"]);

/** Each with how many tests it fails at least. */
const VARIANTS = {
  right: [0],
  shares: [
    5,
    ["[...values].sort", "Object.assign(values, { keys: 1 }).sort"],
    ["this.#jars = [...jars]", "this.#jars = jars"],
    ["return [...this.#jars]", "return this.#jars"],
    ["(value) => value;", "(value) => ({ ...value });"],
    ["count: () => list.length", "count: ((length) => () => length)(list.length)"],
  ],
  miscounts: [
    19,
    [", notes: undefined", ""],
    ["new Set(values)", "[...new Set(values)]"],
    ["?? 0) + 1), new Map", "?? 0) + 2), new Map"],
    ["86400000", "86400001"],
    ["NaN, -0", "NaN, 0"],
    ["Object.freeze(", "("],
    ["extends RangeError", "extends Error"],
    ["visit(value, index)", "visit(value)"],
    ["< 0.5", "> 0.5"],
    ['"Ready:", dish', '"Ready: " + dish'],
    ["clearTimeout(timer);", ""],
    ["return await attempt()", "return attempt()"],
    ["value > 0", "value > 1"],
  ],
  "has no class": [9, ["export class Shelf", "class Shelf"]],
  "throws while loading": [50, ["export const serve", "null.length;\nexport const serve"]],
};
const textOf = (name) => changed(SOLUTION, ...VARIANTS[name].slice(1));

const graded = once(async () => {
  const course = await courseFrom(PROJECT);
  return course.grade(
    Object.fromEntries(Object.keys(VARIANTS).map((name) => [name, { "kitchen.js": textOf(name) }])),
  );
});

async function passedUnderPlainJest(solution) {
  const cwd = folderWith({ ...PROJECT, "kitchen.js": solution });
  const plugins = ["modules-commonjs", "dynamic-import"].map((name) =>
    require.resolve(`@babel/plugin-transform-${name}`),
  );
  const config = {
    rootDir: ".",
    testRegex: "test\\.js$",
    transform: { "\\.js$": [require.resolve("babel-jest"), { plugins }] },
  };
  const args = [require.resolve("jest/bin/jest"), "--json", "--no-cache", "--config", JSON.stringify(config)];
  const { stdout } = await start(process.execPath, args, { cwd }).ended;
  const [{ assertionResults }] = JSON.parse(stdout).testResults;
  return assertionResults.filter(({ status }) => status === "passed").map(({ fullName }) => fullName);
}

test.each(Object.keys(VARIANTS))("%s", async (name) => {
  const { checks } = (await graded()).of(name);
  const passed = checks.filter(({ status }) => status === "passed").map(({ title }) => title);
  expect(passed).toEqual(await passedUnderPlainJest(textOf(name)));
  if (name === "right") expect(passed).toHaveLength(checks.length);
  else expect(checks.length - passed.length).toBeGreaterThanOrEqual(VARIANTS[name][0]);
});
