import { readFileSync } from "node:fs";
import path from "node:path";
import { GENERATIONS, GRID, PATTERNS, NEIGHBOURS, RANDOM, RENDERING } from "../../fixtures/life/checks";
import { classOf, CORRECT, WRONG } from "../../fixtures/life/samples";
import { javascript, type Sample } from "../../fixtures/life/solution";
import { nextGeneration } from "../../reference/life/Life";
import { BIRTH, LONELINESS, OVERCROWDING, SURVIVAL, SYMMETRIC } from "../../specs/life/examples";
import { gridWith } from "../../specs/life/patterns";
import { checkOf, failedIds, gradeClass, type Graded } from "../testing/command";
import { testWithJdk } from "../testing/jdk";
import { ROOT } from "../testing/workspace";

const isJava = ({ file }: Sample): boolean => file.endsWith(".java");

/** Declares a test for each sample. They are graded together, Java's apart so that the others need no JDK. */
function testEach<S extends Sample>(
  samples: Record<string, S>,
  flags: string[],
  body: (graded: Graded, name: string, sample: S) => void,
): void {
  for (const inJava of [false, true]) {
    const entries = Object.entries(samples).filter(([, sample]) => isJava(sample) === inJava);
    let graded: Promise<Graded> | undefined;
    for (const [name, sample] of entries) {
      (inJava ? testWithJdk : test)(name, async () => {
        graded ??= gradeClass(classOf(Object.fromEntries(entries)), ["--assignment", "life", ...flags]);
        body(await graded, name, sample);
      });
    }
  }
}

describe.each([
  ["the assignment's seed", []],
  ["seed 2", ["--seed", "2"]],
  ["seed 90210", ["--seed", "90210"]],
])("a correct Life earns full marks under %s", (_, flags) => {
  testEach(CORRECT, flags, (graded, name) => {
    expect(graded.of(name).checks.filter(({ status }) => status !== "passed")).toEqual([]);
    expect(graded.of(name)).toMatchObject({ status: "graded", score: 50 });
  });
});

describe("a mistake loses the checks that ask about it, and no others", () => {
  testEach(WRONG, [], (graded, name, { loses, says }) => {
    const submission = graded.of(name);
    expect(submission.status).toBe("graded");
    expect(failedIds(submission)).toEqual(loses);
    expect(checkOf(submission, loses[0]).message).toContain(says);
  });
});

describe("a wrong fate for just one number of neighbours loses that rule's check", () => {
  const samples = [0, 1].flatMap((state) =>
    [0, 1, 2, 3, 4, 5, 6, 7, 8].map((count) => {
      const flip = `if (cell[x][y] == ${state} && n == ${count}) next[x][y] = 1 - next[x][y];`;
      const rule = state === 0 ? "birth" : count < 2 ? "loneliness" : count > 3 ? "overcrowding" : "survival";
      return [`${rule}-${count}`, { ...javascript(["? 0 : 1;", `? 0 : 1;\n${flip}`]), rule }] as const;
    }),
  );
  testEach(Object.fromEntries(samples), [], (graded, name, { rule }) => {
    expect(failedIds(graded.of(name)).filter((id) => id !== PATTERNS)).toEqual([rule]);
  });
});

describe("a starter has the right signatures, and is told what is left to write", () => {
  const starter = (file: string): Sample => ({
    file,
    source: readFileSync(path.join(ROOT, "fixtures/starters/life", file), "utf8"),
  });
  testEach({ typescript: starter("Life.ts"), java: starter("Life.java") }, [], (graded, name) => {
    const submission = graded.of(name);
    const unwritten = [GRID, RANDOM, NEIGHBOURS, ...GENERATIONS, RENDERING];
    expect(submission).toMatchObject({ status: "graded", score: 5 });
    for (const id of unwritten) expect(checkOf(submission, id).message).toContain("is not written yet");
  });
});

test("a failure draws the grids a line for each row, and marks the cell", async () => {
  const { stdout } = await gradeClass(classOf({ one: WRONG["is-born-with-two"] }), ["--assignment", "life"]);
  expect(stdout).toMatch(
    /given +expected +actual\n.*\n.*\n +│\.#\.#\.│ +│\.{5}│ +│\.\.#\.\.│\n +│\.{5}│< +│\.{5}│< +│\.\.#\.\.│</,
  );
});

// A check judges only some cells of an example, but shows the student all of them.
test("every example shows what the reference makes of it", () => {
  for (const [before, after] of [BIRTH, SURVIVAL, LONELINESS, OVERCROWDING].flat())
    expect(nextGeneration(gridWith(before, 5, 5, 1, 1))).toEqual(gridWith(after, 5, 5, 1, 1));
  for (const [before, after] of SYMMETRIC)
    expect(nextGeneration(gridWith(before, 7, 7, 2, 2))).toEqual(gridWith(after, 7, 7, 2, 2));
});
