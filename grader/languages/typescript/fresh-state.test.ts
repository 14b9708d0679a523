// Each check starts fresh. Each submission stores a value somewhere in `sum`, and fails `mean` if it is still there.

import { failedIds, gradeClass } from "../../testing/command";
import { numbers } from "../../testing/numbers";

const PLACES = {
  "a variable": ["let kept;", "kept"],
  "a closure": ["const box = ((own) => () => own)({});", "box().kept"],
  "a function": ["", "sum.kept"],
  "a static field": ["class Box { static own = {}; }", "Box.own.kept"],
  "the provided class": ["", "Utility.kept"],
  "the exports": ["", "module.exports.kept"],
  "a global": ["", "globalThis.kept"],
  Math: ["", "Math.kept"],
  Number: ["", "Number.kept"],
  "a built-in method": ["", "[].map.kept"],
  "a prototype by a computed name": ["", 'String["proto" + "type"].kept'],
  Intl: ["", "Intl.NumberFormat.kept"],
  Date: ["", "Date.kept"],
  "console.log": ["", "console.log.kept"],
  setTimeout: ["", "setTimeout.kept"],
  "the environment": ["", "process.env.KEPT"],
  Buffer: ["", "Buffer.kept"],
  URL: ["", "URL.prototype.kept"],
  "a library of Node's": ["", 'require("util").inspect.kept'],
  "a library of ours": ["", 'require("readline").createInterface.kept'],
};

const keepingIn = ([declaration, place]: string[]) =>
  numbers({
    sum: `function sum(v) { ${place} = 1; return v.reduce((a, b) => a + b, 0); }`,
    mean: `function mean(v) { return ${place} === 1 ? NaN : v.reduce((a, b) => a + b / v.length, 0); }`,
    after: declaration,
  });

test("no check sees what another left", async () => {
  const names = Object.keys(PLACES);
  const { of } = await gradeClass(
    Object.fromEntries(names.map((name, index) => [`${index}.js`, keepingIn(PLACES[name])])),
  );
  expect(names.map((name, index) => [name, failedIds(of(String(index)))])).toEqual(
    names.map((name) => [name, []]),
  );
});
