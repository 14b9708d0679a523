import { existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import { grade } from "../../testing/command";
import { testOnUnix } from "../../testing/needs";
import { courseWith } from "../../testing/workspace";

const HEAD = `import { checksFor } from "plumbline";
const check = (id, title, more) => checksFor()(id, title, { points: 1, calls: "sum", edgeCases: [[[1]]], ...more });
`;

test.concurrent.each([
  [
    "one loop declares hidden and visible checks",
    'for (const id of ["a", "b"]) check(id, id, { hidden: id === "b" });',
    "numbers.spec.ts:3: this statement declares both hidden and visible checks",
  ],
  [
    "a statement outside any check fills a hidden one's cases",
    'const edgeCases = [];\nedgeCases.push([[7]]);\ncheck("a", "a");\ncheck("b", "b", { hidden: true, edgeCases });',
    "numbers.spec.ts:3: this belongs to a hidden check",
  ],
  [
    "a variable is filled again for a hidden check",
    'let edgeCases = [[[1]]];\ncheck("a", "a", { edgeCases });\nedgeCases = [[[7]]];\ncheck("b", "b", { hidden: true, edgeCases });',
    "numbers.spec.ts:5: this belongs to a hidden check",
  ],
  [
    "a visible check reads the table that a hidden one is in",
    'const titles = ["the first", "the second"];\ncheck("a", titles[0]);\ncheck("b", titles[1], { hidden: true });',
    "numbers.spec.ts:3: this belongs to a hidden check",
  ],
  [
    "a visible check takes a slice of a hidden one's cases",
    'const all = [[[1]], [[7]]];\ncheck("a", "a", { edgeCases: all.slice(0, 1) });\ncheck("b", "b", { hidden: true, edgeCases: all });',
    "numbers.spec.ts:3: this belongs to a hidden check",
  ],
  [
    "a file of data has the cases of both",
    'import cases from "./cases.json";\ncheck("a", "a", { edgeCases: cases.easy });\ncheck("b", "b", { hidden: true, edgeCases: cases.hard });',
    "numbers.spec.ts:3: this belongs to a hidden check",
  ],
  [
    "a visible check imports the reference",
    'import { sum } from "../../reference/numbers/Numbers";\ncheck("a", "a", { points: sum([1]) });',
    "Numbers.ts, which is part of the reference",
  ],
  [
    "a visible check reads a file that it does not name",
    'check("a", require("node:fs").readFileSync(__dirname + "/ti" + "tle.txt", "utf8"));',
    "The specs do not work in a kit",
  ],
])("no kit is written where %s", async (_, spec, says) => {
  const cwd = courseWith({
    "specs/numbers/numbers.spec.ts": HEAD + spec,
    "specs/numbers/title.txt": "a",
    "specs/numbers/cases.json": '{ "easy": [[[1]]], "hard": [[[7]]] }',
  });
  const { code, stderr } = await grade(["kit", "numbers", "--out", "kit"], { cwd });
  expect(stderr).toContain(says);
  expect([code, existsSync(path.join(cwd, "kit"))]).toEqual([2, false]);
});

testOnUnix("nor where the starter links into the reference", async () => {
  const cwd = courseWith({
    "fixtures/starters/numbers/": "",
    "specs/numbers/numbers.spec.ts": `${HEAD}check("a", "a");`,
  });
  symlinkSync("../../../reference/numbers/misconceptions", path.join(cwd, "fixtures/starters/numbers/more"));
  const { code, stderr } = await grade(["kit", "numbers", "--out", "kit"], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining("is a link into the reference")]);
});
