// A hint depends on how a student's code behaves, in any language, and is left out if it might be wrong.

import { once } from "../common/once";
import { checkOf, failedIds, grade, gradeClass } from "../testing/command";
import { javaNumbers, sumAs } from "../testing/java-numbers";
import { testWithJdk } from "../testing/jdk";
import { FULL_MARKS, numbers, SPIN } from "../testing/numbers";
import { courseWith, folderWith } from "../testing/workspace";

const MISCONCEPTIONS = "reference/numbers/misconceptions";
const sumOf = (expression) => `function sum(values) { return ${expression}; }`;
const TOTAL = "values.reduce((a, b) => a + b, 0)";
const wrongSum = (hint, expression) => `/** ${hint} */\nexport ${sumOf(expression)}`;

describe("with misconceptions in TypeScript and Java", () => {
  const course = courseWith({
    [`${MISCONCEPTIONS}/KeepsLast.java`]: `
      /** You assign
        * where you should add. */
      class KeepsLast { static int sum(int[] values) { return values.length == 0 ? 0 : values[values.length - 1]; } }`,
    [`${MISCONCEPTIONS}/starts-from-first.ts`]: `/** The first value counts twice. */
      export function sum(values) { if (values.length === 0) throw new RangeError(); return values[0] + ${TOTAL}; }`,
    [`${MISCONCEPTIONS}/negates.ts`]: wrongSum("You negate.", `-${TOTAL}`),
    [`${MISCONCEPTIONS}/subtracts.ts`]: wrongSum("You subtract.", "values.reduce((a, b) => a - b, 0)"),
    [`${MISCONCEPTIONS}/gives-zero.ts`]: `/** Not exported. */\n${sumOf("0")}`,
    "specs/numbers/pairs.spec.ts": `
      import { checksFor, fail, withHint } from "plumbline";
      checksFor()("pair", "sum of a pair", { points: 0 }, async ({ student }) => {
        const total = await student.sum([20, 3]).catch((error) => {
          throw withHint(error, { misconception: "fears-pairs", hint: "Two values are fine." });
        });
        const hint = total === 60 ? { misconception: "multiplies", hint: "You multiply." } : undefined;
        if (total !== 23) fail("It should be 23.", hint, { calls: [["sum", [20, 3]]] });
      });`,
  });
  const graded = once(() =>
    gradeClass(
      {
        "skips-first.js": numbers({ sum: sumOf(`${TOTAL} - (values[0] ?? 0)`) }),
        "skips-last/Numbers.java": javaNumbers({
          sum: "public static int sum(int[] v) { int t = 0; for (int i = 0; i < v.length - 1; i++) t += v[i]; return t; }",
        }),
        "keeps-last.js": numbers({ sum: sumOf("values.at(-1) ?? 0") }),
        "gives-zero.js": numbers({ sum: sumOf("0") }),
        "doubles-first.js": numbers({ sum: sumOf(`values[0] + ${TOTAL}`) }),
        "doubles-first-in-java/Numbers.java": javaNumbers({
          sum: sumAs("values[0] + java.util.Arrays.stream(values).sum()"),
        }),
        "negates.js": numbers({ sum: sumOf(`-${TOTAL}`) }),
        "skips-last-of-long.js": numbers({
          sum: sumOf(`${TOTAL} - (values.length > 6 ? values.at(-1) : 0)`),
        }),
        "skips-first-and-caps.js": numbers({ sum: sumOf(`Math.min(90, ${TOTAL} - (values[0] ?? 0))`) }),
        "adds-one.js": numbers({ sum: sumOf(`1 + ${TOTAL}`) }),
        "adds-one-in-java/Numbers.java": javaNumbers({
          sum: sumAs("1 + java.util.Arrays.stream(values).sum()"),
        }),
        "adds-two.js": numbers({ sum: sumOf(`2 + ${TOTAL}`) }),
        "multiplies.js": numbers({
          sum: 'function sum(v) { console.log("so far"); return v.reduce((a, b) => a * b, 1); }',
        }),
        "throws.js": numbers({ sum: 'function sum(values) { throw new Error("not yet"); }' }),
        "forgets-return.js": numbers({ sum: `function sum(values) { ${TOTAL}; }` }),
        "compares.js": numbers({ sum: sumOf("values.length > 0") }),
        "joins.js": numbers({ sum: sumOf('values.reduce((a, b) => a + b, "")') }),
        "halves.js": numbers({ sum: sumOf(`${TOTAL} + 0.5`) }),
        "reads-past-end.js": numbers({ sum: sumOf(`${TOTAL} + values[values.length]`) }),
        "recurses.js": numbers({ sum: sumOf("1 + sum(values)") }),
        "overruns/Numbers.java": javaNumbers({ sum: sumAs("values[values.length]") }),
        "breaks-main-too.js": numbers({ sum: sumOf("0"), main: "function main() {}" }),
      },
      ["--assignment", course],
    ),
  );
  const sumCheckOf = async (id) => checkOf((await graded()).of(id), "sum");

  for (const [id, misconception] of Object.entries({
    "skips-first": "skips-an-end",
    "skips-last": "skips-an-end",
    "keeps-last": "KeepsLast",
    "gives-zero": "gives-zero",
    // On the empty array one gives NaN and the other throws.
    "doubles-first": "starts-from-first",
    "doubles-first-in-java": "starts-from-first",
    "forgets-return": "returns-nothing",
    compares: "boolean-for-number",
    joins: "text-for-number",
    halves: "fraction-for-whole-number",
    "reads-past-end": "not-a-number",
    recurses: "endless-recursion",
    overruns: "index-outside-array",
  })) {
    testWithJdk(`${id} gets the hint ${misconception}`, async () => {
      expect(await sumCheckOf(id)).toMatchObject({
        status: "failed",
        misconception,
        hint: expect.any(String),
      });
    });
  }

  testWithJdk("the hint is the file's first comment", async () => {
    expect((await sumCheckOf("keeps-last")).hint).toBe("You assign where you should add.");
    expect((await graded()).stderr).not.toContain("hint");
  });

  for (const [id, why] of Object.entries({
    "adds-one": "nothing matches",
    negates: "two match",
    "skips-last-of-long": "the student is right where the misconception is wrong",
    "skips-first-and-caps": "only some failing cases match",
    throws: "it throws where the misconception does, and everywhere else",
  })) {
    testWithJdk(`there is no hint where ${why}`, async () => {
      const check = await sumCheckOf(id);
      expect(check.status).toBe("failed");
      expect(check).not.toHaveProperty("hint");
    });
  }

  testWithJdk("those who give the same wrong answers share a symptom, in any language", async () => {
    const [one, inJava, two] = await Promise.all(
      ["adds-one", "adds-one-in-java", "adds-two"].map(sumCheckOf),
    );
    expect(one.symptom).toMatch(/^\w+$/);
    expect(inJava.symptom).toBe(one.symptom);
    expect(two.symptom).not.toBe(one.symptom);
  });

  testWithJdk("a body's calls are matched too, and its own hint comes first", async () => {
    const { of } = await graded();
    expect(checkOf(of("gives-zero"), "pair").misconception).toBe("gives-zero");
    expect(checkOf(of("throws"), "pair")).toMatchObject({
      hint: "Two values are fine.",
      message: expect.stringContaining("not yet"),
    });
    expect(checkOf(of("multiplies"), "pair")).toMatchObject({
      hint: "You multiply.",
      evidence: { call: "console.log(sum([20, 3]));", printed: "so far\n" },
    });
  });

  testWithJdk("a failure of main is not blamed on a faulty method that it never calls", async () => {
    const check = checkOf((await graded()).of("breaks-main-too"), "rolls");
    expect(check.status).toBe("failed");
    expect(check.message).not.toContain("sum");
  });
});

describe("a faulty misconception", () => {
  const gradeWith = (files) =>
    gradeClass({ "skips-first.js": numbers({ sum: sumOf(`${TOTAL} - (values[0] ?? 0)`) }) }, [
      "--assignment",
      courseWith(files),
    ]);

  test("that never returns costs its own hint, and the instructor is told", async () => {
    const { code, of, stderr } = await gradeWith({
      [`${MISCONCEPTIONS}/loops.ts`]: `/** Loops. */\nexport function sum() { ${SPIN} }`,
    });
    expect({ code, score: of("skips-first").score }).toEqual({ code: 0, score: FULL_MARKS - 2 });
    expect(checkOf(of("skips-first"), "sum").misconception).toBe("skips-an-end");
    expect(stderr).toMatch(/misconceptions\/loops\.ts gives no hint: sum timed out/);
  });

  test("that does not compile costs no score, and the instructor is told", async () => {
    const { code, of, stderr } = await gradeWith({
      [`${MISCONCEPTIONS}/typo.ts`]: "/** A typo. */\nexport function sum() { return 1 +; }",
    });
    expect([code, failedIds(of("skips-first"))]).toEqual([0, ["sum"]]);
    expect(stderr).toContain("The misconceptions give no hints: misconceptions/typo.ts:2:");
  });

  test("that has no hint is a broken assignment", async () => {
    const course = courseWith({ [`${MISCONCEPTIONS}/mute.ts`]: sumOf("0") });
    const { code, stderr } = await grade([folderWith({ "Numbers.js": numbers() }), "--assignment", course]);
    expect(code).toBe(2);
    expect(stderr).toMatch(/mute\.ts: a misconception needs a hint/);
  });
});

test("an error in the calls to paste costs no score, and the instructor is told", async () => {
  const course = courseWith({
    "specs/numbers/slip.spec.ts": `
      import { checksFor, fail } from "plumbline";
      checksFor()("slip", "sum of two", { points: 1 }, async ({ student }) => {
        if ((await student.sum([20, 3])) !== 23) fail("It is not 23.", { calls: [["summ", [20, 3]]] });
      });`,
  });
  const { code, of, stderr } = await gradeClass({ "zero.js": numbers({ sum: sumOf("0") }) }, [
    "--assignment",
    course,
  ]);
  expect([code, checkOf(of("zero"), "slip").message]).toEqual([0, "It is not 23."]);
  expect(stderr).toContain("A failure of the check slip got no feedback: `calls` names summ");
});
