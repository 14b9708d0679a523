import path from "node:path";
import { zipSync } from "fflate";
import { once } from "../common/once";
import { annotationsOf } from "../reports/actions/commands";
import { jobSummary } from "../reports/actions/summary";
import { grade } from "../testing/command";
import { numbers } from "../testing/numbers";
import { actionlint, commandsIn, testWithActionlint, underActions } from "../testing/workflow";
import { courseWith, ROOT } from "../testing/workspace";

const TRICKS =
  "\n::add-mask::5\n  ::error::made up\r::warning::x ##[error]made up %0A::notice::x\n```\n# Full marks <img src=x>\n````";
const NAME = "a,b 100%";

const inRepository = once(async () => {
  const cwd = courseWith({
    "specs/numbers/secret.spec.ts": `import { checksFor } from "plumbline";
      checksFor()("secret", "A hidden one", { points: 1, hidden: true, calls: "sum", edgeCases: [[[424242]]] });`,
    [`class/${NAME}/src/Numbers.ts`]: numbers({
      sum: `function sum(values) { console.log(${JSON.stringify(TRICKS)}); throw new Error(values + ${JSON.stringify(TRICKS)}); }`,
    }),
    "class/one-file.ts": numbers({ reverse: "function reverse(values) {}" }),
    "class/right/Numbers.ts": numbers(),
    "class/syntax/Numbers.ts": numbers({ greet: "function greet(name) { ) }" }),
    "class/zipped ##[error].zip": zipSync({
      "Numbers.ts": Buffer.from(numbers({ reverse: "function reverse(values) {}" })),
    }),
  });
  const step = underActions(cwd);
  // From a subfolder, as with `working-directory`.
  const run = await grade(["*", "--min-score", "90", "--out", "../report"], {
    ...step,
    cwd: path.join(cwd, "class"),
  });
  return { ...run, summary: step.summary() };
});

describe("under GitHub Actions", () => {
  test("each failure is marked on its line, and students' text issues no command", async () => {
    const { code, stdout, stderr } = await inRepository();
    expect(
      commandsIn(stderr + stdout).map(({ name, properties: { file, line } }) => [name, file, line]),
    ).toEqual([
      ["error", `class/${NAME}/src/Numbers.ts`, "2"],
      ["error", "class/one-file.ts", "4"],
      ["error", "class/syntax/Numbers.ts", "5"],
      ["error", undefined, undefined],
      ["error", undefined, undefined],
    ]);
    expect(commandsIn(stdout)[1]).toMatchObject({
      properties: { title: "one-file: reverse turns the array round (reverse)" },
      message: expect.stringMatching(/should be [^]*\nHint: The array ends as it began/),
    });
    expect(stdout).toMatch(/^::stop-commands::[\w-]{32,}\n/);
    expect(code).toBe(1);
  });

  test("the summary has every score, and students' text only inside code blocks", async () => {
    const { summary } = await inRepository();
    expect(summary).toMatch(/✓ right +11\/11[^]*# Full marks <img src=x>/);
    expect(summary.replace(/^(`{3,})text\n[^]*?\n {0,3}\1`*$/gm, "").trim()).toMatch(
      /^## Numbers: 5 submissions\n\nThis score is advice, [^\n]*$/,
    );
  });

  test("a hidden check's case is in neither", async () => {
    const { stdout, summary } = await inRepository();
    expect(summary).toContain("A hidden one");
    expect(stdout + summary).not.toContain("424242");
  });

  test("a large class stays within ten annotations and a summary of 1 MiB", () => {
    const check = { id: "a", title: "a", status: "failed", score: 0, maxScore: 1, message: "é".repeat(2000) };
    const submissions = Array.from({ length: 500 }, (_, id) => ({
      id: `s${id}`,
      status: "graded",
      score: 0,
      maxScore: 1,
      notes: [],
      adjustments: [],
      checks: [check],
    }));
    const summary = jobSummary({ assignment: "a" }, submissions);
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
    expect(summary).toMatch(/```\n\nThe rest is too long/);
    expect(annotationsOf(submissions, () => undefined)).toHaveLength(10);
  });
});

testWithActionlint("this repository's workflow passes actionlint", async () => {
  expect(await actionlint(path.join(ROOT, ".github/workflows/pull-request.yml"))).toMatchObject({
    code: 0,
    stdout: "",
  });
});
