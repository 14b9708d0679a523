// A module that holds no state is not loaded again between checks. Each of these keeps a count somewhere, and
// fails `mean` if it finds what `sum` left.

import { readFileSync } from "node:fs";
import path from "node:path";
import { failedIds, gradeClass } from "../../testing/command";
import { numbers } from "../../testing/numbers";
import { courseWith, ROOT } from "../../testing/workspace";
import { isStateless } from "./stateless";

const PLACES = {
  "a variable": ["let kept;", "kept"],
  "a constant object": ["const box = {};", "box.kept"],
  "a closure": ["const box = ((own) => () => own)({});", "box().kept"],
  "a function": ["", "sum.kept"],
  "an alias of a function": ["function box() { const own = sum; return own; }", "box().kept"],
  "a shorthand": ["function box() { return { sum }; }", "box().sum.kept"],
  "a default parameter": ["function box(own = sum) { return own; }", "box().kept"],
  "a class": ["class Box { static get() { return this; } }", "Box.get().kept"],
  "a static field": ["class Box { static own = {}; static get() { return Box.own; } }", "Box.get().kept"],
  "the provided class": ["", "Utility.kept"],
  "the exports": ["", "module.exports.kept"],
  "a global": ["", "globalThis.kept"],
  Math: ["", "Math.kept"],
};

const keepingIn = ([declaration, place]) =>
  numbers({
    sum: `function sum(v) { ${place} = 1; return v.reduce((a, b) => a + b, 0); }`,
    mean: `function mean(v) { return ${place} ? NaN : v.reduce((a, b) => a + b / v.length, 0); }`,
    after: declaration,
  });

test("a plain solution is stateless", () => {
  const text = numbers({ after: "const LIMIT = 3; if (require.main === module) { main(); }" });
  expect(isStateless({ path: "Numbers.ts", text }, ["Utility"])).toBe(true);
});

test("no check sees what another left", async () => {
  const utility = readFileSync(path.join(ROOT, "fixtures/provided/Utility.ts"), "utf8");
  expect(isStateless({ path: "Utility.ts", text: utility }, ["Utility"])).toBe(true);
  const { results } = await gradeClass(
    Object.fromEntries(Object.entries(PLACES).map(([name, place]) => [`${name}.js`, keepingIn(place)])),
    ["--assignment", courseWith({ "provided/Utility.ts": utility })],
  );
  expect(results.submissions.map((row) => [row.id, failedIds(row)])).toEqual(
    Object.keys(PLACES)
      .sort()
      .map((name) => [name, []]),
  );
});
