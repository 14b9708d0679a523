import { readFileSync } from "node:fs";
import path from "node:path";
import { ALL_CHECKS, EATING, SIGNATURES } from "../../fixtures/ocean/checks";
import { classOf, type Sample } from "../../fixtures/ocean/sample";
import { CORRECT, WRONG } from "../../fixtures/ocean/samples";
import { RULES } from "../../specs/ocean/watching/rules";
import { checkOf, failedIds, gradeClass, type Graded } from "../testing/command";
import { testWithJdk } from "../testing/jdk";
import { ROOT } from "../testing/workspace";

const read = (file: string): string => readFileSync(path.join(ROOT, file), "utf8");

const STARTERS = Object.fromEntries(
  ["Ocean.ts", "Ocean.java"].map((file) => [
    `starter${path.extname(file).replace(".", "-")}`,
    { file, source: read(`fixtures/starters/ocean/${file}`) },
  ]),
);

/** Grades the class once, when a test first asks. */
function lazily(samples: Record<string, Sample>, ...flags: string[]): () => Promise<Graded> {
  let graded: Promise<Graded> | undefined;
  return () => (graded ??= gradeClass(classOf(samples), ["--assignment", "ocean", ...flags]));
}

function testEach<S extends Sample>(
  samples: Record<string, S>,
  body: (name: string, sample: S) => Promise<void>,
): void {
  for (const [name, sample] of Object.entries(samples)) {
    (sample.file.endsWith(".java") ? testWithJdk : test)(name, () => body(name, sample));
  }
}

const everything = lazily({ ...CORRECT, ...WRONG, ...STARTERS });

describe.each([
  ["the assignment's seed", everything],
  ["seed 2", lazily(CORRECT, "--seed", "2")],
  ["seed 90210", lazily(CORRECT, "--seed", "90210")],
])("a correct ocean earns full marks under %s", (_, graded) => {
  testEach(CORRECT, async (name) => {
    const submission = (await graded()).of(name);
    expect(submission.checks.filter(({ status }) => status !== "passed")).toEqual([]);
    expect(submission).toMatchObject({ status: "graded", score: 50 });
  });
});

describe("a mistake loses the checks that ask about it, and no others", () => {
  testEach(WRONG, async (name, { loses, says }) => {
    const submission = (await everything()).of(name);
    expect(failedIds(submission)).toEqual(loses);
    expect(submission).toMatchObject({ status: "graded", score: 50 - 5 * loses.length });
    expect(checkOf(submission, loses[0]).message).toContain(says);
  });
});

describe("a starter earns only its signatures", () => {
  testEach(STARTERS, async (name) => {
    const submission = (await everything()).of(name);
    expect(failedIds(submission)).toEqual(ALL_CHECKS.filter((id) => id !== SIGNATURES));
    expect(checkOf(submission, EATING).message).toContain("not written yet");
  });
});

test("a failure shows the rule, the settings, and the ocean before and after the turn", async () => {
  const { message, evidence } = checkOf((await everything()).of("big-fish-eat-algae"), EATING);
  expect(message).toContain(`The rule: ${RULES.leavesAlgae}`);
  const [settings, before, after, key] = evidence?.figures ?? [];
  expect(settings.lines).toContain("big fish: gestation period 1000, starvation period 1000");
  expect([before.label, after.label]).toEqual(["before turn 1", "after turn 1"]);
  const marked = [before, after].map(({ lines, mark }) => mark && lines[mark.line][mark.column]);
  expect(marked).toEqual(["*", "F"]);
  expect(key.lines[0]).toMatch(/F big fish.*\* algae/);
});

describe("the handout", () => {
  const handout = read("specs/ocean/handout.md");

  test.each(Object.entries(RULES))("holds the rule %s word for word", (_, rule) => {
    expect(handout.replaceAll("`", "").replace(/\s+/g, " ")).toContain(rule);
  });

  test("lists the checks in their order", async () => {
    const listed = [...handout.matchAll(/^\| `([\w-]+)`/gm)].map(([, id]) => id);
    expect(listed).toEqual((await everything()).of("scans-a-grid").checks.map(({ id }) => id));
  });
});
