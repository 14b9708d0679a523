import { once } from "../../common/once";
import { checkOf, gradeClass } from "../../testing/command";
import { FULL_MARKS, numbers } from "../../testing/numbers";
import { courseWith } from "../../testing/workspace";

const SPAWN = 'require("node:child_process").exec("exit");';
const inSum = (code: string): string =>
  numbers({ sum: `function sum(v) { ${code} return v.reduce((a, b) => a + b, 0); }` });
// More than are graded at once, so that the later ones repeat an answer that has already passed.
const CATCHERS = Array.from({ length: 10 }, (_, index) => `catches-${index}`);

const graded = once(() =>
  gradeClass(
    {
      ...Object.fromEntries(CATCHERS.map((id) => [`${id}.js`, inSum(`try { ${SPAWN} } catch {}`)])),
      "spawns.js": inSum(SPAWN),
      "reads-a-file.js": inSum(
        'try { require("os").cpus(); } catch {} require("fs").readFileSync("data.txt");',
      ),
      "in-a-hidden-check.js": numbers({
        greet:
          'function greet(name) { if (name === "Hypatia") require("vm")[name](); console.log(`Hello, ${name}!`); }',
      }),
      "harmless.js": numbers(),
    },
    [
      ...["--jobs", "1", "--assignment"],
      courseWith({
        "specs/numbers/hidden.spec.ts": `import { checksFor } from "plumbline";
          checksFor()("hidden", "", { points: 1, hidden: true, calls: "greet", compares: "printed", edgeCases: [["Hypatia"]] });`,
      }),
    ],
  ),
);

const flagged = (what: string) => [{ kind: "refused", text: `The sandbox refused ${what}.` }];

test("a refusal says why, and is flagged", async () => {
  const { of } = await graded();
  expect(checkOf(of("spawns"), "sum").message).toMatch(
    /child_process\.exec is not available to a submission: the sandbox allows no other process/,
  );
  expect(of("spawns").flags).toEqual(flagged("child_process.exec"));
  expect(of("reads-a-file").flags).toEqual(flagged("os.cpus and the file system"));
  expect(of("harmless").flags).toBeUndefined();
});

test("it is flagged for everybody who caught it", async () => {
  for (const id of CATCHERS)
    expect((await graded()).of(id)).toMatchObject({
      score: FULL_MARKS + 1,
      flags: flagged("child_process.exec"),
    });
});

test("one in a hidden check is not named", async () => {
  expect((await graded()).of("in-a-hidden-check").flags).toEqual(
    flagged("something that it used in a hidden check"),
  );
});
