// Hints and blame that come from running the student's code again in a different way.

import { once } from "../common/once";
import { findJava } from "../languages/java/jdk";
import { checkOf, failedIds, gradeClass, misconceptionsOf, start } from "../testing/command";
import { testWithJdk } from "../testing/jdk";
import { SPIN } from "../testing/numbers";
import { folderWith } from "../testing/workspace";

const SCRIPT = {
  sum: "function sum(values) { return values.reduce((a, b) => a + b, 0); }",
  twice: "function twice(values) { return 2 * sum(values); }",
  scale: "function scale(value, factor, offset) { return value * factor + offset; }",
  copy: "function copy(source, target) { target.splice(0, Infinity, ...source); }",
  count: "function count(n) { return n; }",
  roll: "function roll(sides) { return Math.floor(Math.random() * sides); }",
  main: 'function main() { console.log("Hello"); }',
};
const JAVA = {
  sum: "public static int sum(int[] values) { return Arrays.stream(values).sum(); }",
  twice: "public static int twice(int[] values) { return 2 * sum(values); }",
  scale: "public static int scale(int value, int factor, int offset) { return value * factor + offset; }",
  copy: "public static void copy(List<Integer> source, List<Integer> target) { target.clear(); target.addAll(source); }",
  count: "public static int count(int n) { return n; }",
  roll: "public static int roll(int sides) { return (int) (Math.random() * sides); }",
  main: 'public static void main(String[] args) { System.out.println("Hello"); }',
};
const script = (changes = {}) => Object.values({ ...SCRIPT, ...changes }).join("\n");
const java = (changes) =>
  `import java.util.*;\npublic class Calc {\n${Object.values({ ...JAVA, ...changes }).join("\n")}\n}`;

const KEEPS_TOTAL = {
  sum: "static int total; public static int sum(int[] values) throws Exception { for (int each : values) total += each; return total; }",
  twice: "public static int twice(int[] values) { return 2 * Arrays.stream(values).sum(); }",
};

const course = folderWith({
  "reference/calc/Calc.js": script(),
  "specs/calc/assignment.json": JSON.stringify({
    schemaVersion: 1,
    name: "calc",
    modules: {
      Calc: {
        "static int sum(int[] values)": "",
        "static int twice(int[] values)": "",
        "static int scale(int value, int factor, int offset)": "",
        "static void copy(List<int> source, List<int> target)": "",
        "static int count(int n)": "",
        "static int roll(int sides)": "",
        "static void main(String[] args)": "",
      },
    },
  }),
  "specs/calc/calc.spec.ts": `import { checksFor, fc } from "plumbline";
    const check = checksFor();
    for (const calls of ["sum", "twice", "copy"]) check(calls, calls, { points: 1, calls });
    check("scale", "scale", { points: 1, calls: "scale", given: { factor: fc.integer({ min: 2, max: 50 }) } });
    check("count", "count", { points: 1, calls: "count", edgeCases: [[3], [100000]] });
    check("roll", "roll", { points: 1, calls: "roll", given: { sides: fc.integer({ min: 2, max: 9 }) },
      rule: ({ args: [sides], returned }) => { expect(returned).toBeLessThan(sides); } });
    check("main", "main", { points: 1, calls: "main", edgeCases: [{ input: ["a", "b"] }] });
    check("body", "body", { points: 1 }, async ({ student }) => {
      expect(await student.sum([4])).toBe(4);
      expect(await student.sum([5])).toBe(5);
    });`,
});

const graded = once(() =>
  gradeClass(
    {
      "keeps-total.js": script({
        sum: "let total = 0; function sum(values) { for (const each of values) total += each; return total; }",
      }),
      "several-in-java/Calc.java": java({
        sum: KEEPS_TOTAL.sum,
        twice: KEEPS_TOTAL.twice,
        scale: "public static int scale(int a, int b, int c) { return a + b * c; }",
        count: "public static int count(int n) { return n == 0 ? 0 : 1 + count(n - 1); }",
      }),
      "closes/Calc.java": java({
        main: `static String read() { try (Scanner in = new Scanner(System.in)) { return in.nextLine(); } }
          public static void main(String[] args) { read(); read(); System.out.println("Hello"); }`,
      }),
      "several.js": script({
        scale: "function scale(offset, value, factor) { return value * factor + offset; }",
        copy: "function copy(to, from) { to.splice(0, Infinity, ...from); }",
        count: "function count(n) { return n === 0 ? 0 : 1 + count(n - 1); }",
        roll: "function roll(sides) { return Math.floor(Math.random() * (sides + 2)); }",
      }),
      "mixes-up.js": script({
        scale: "function scale(value, factor, offset) { return value * offset + factor; }",
        count: "function count(n) { return 1 + count(n - 1); }",
      }),
      "reordered-and-wrong.js": script({
        scale: "function scale(offset, value, factor) { return value * factor + offset + 1; }",
      }),
      "loops-in-another-order.js": script({
        scale: `function scale(a, b, c) { if (b < 2) ${SPIN} return a * b + c + 1; }`,
      }),
      "helper-is-the-cause.js": script({ sum: "function sum(values) { return values.length; }" }),
      "helper-is-not-the-cause.js": script({
        sum: "function sum(values) { return values.length > 6 ? 0 : values.reduce((a, b) => a + b, 0); }",
        twice: "function twice(values) { return sum(values) / 4; }",
        main: "function main() { console.log(sum([1])); }",
      }),
      "helper-throws.js": script({
        sum: "function sum(values) { return values.reduce((a, b) => a + b); }",
        main: "function main() { console.log(sum([])); }",
      }),
      "misuses-helper.js": script({
        sum: "function sum(values) { return values.length; }",
        main: "function main() { console.log(sum(null)); }",
      }),
      "refused.js": script({
        sum: 'function sum(values) { try { require("node:child_process").execSync("true"); } catch {} }',
      }),
      "unwritten.js": script({
        sum: 'function sum() { throw new Error("Remove this line"); }',
        count: "function count(n) {\n  // TODO\n  return 0;\n}",
        scale: "function scale(value, factor, offset) { return 0; }",
      }),
    },
    ["--assignment", course],
  ),
);
const failureOf = async (id, check) => checkOf((await graded()).of(id), check);

describe("state that is kept between calls", () => {
  for (const id of ["keeps-total", "several-in-java"]) {
    testWithJdk(`${id} is named, with an earlier call to paste`, async () => {
      for (const check of ["sum", "body"]) {
        const { misconception, evidence } = await failureOf(id, check);
        expect(misconception).toBe("keeps-state");
        expect(evidence.call.match(/sum\(/g)).toHaveLength(2);
      }
    });
  }

  testWithJdk(
    "shows when the calls are pasted into main, though they may throw a checked exception",
    async () => {
      const { message, evidence } = await failureOf("several-in-java", "sum");
      const main = `public static void main(String[] args) { ${evidence.call} }`;
      const cwd = folderWith({ "Calc.java": java({ ...KEEPS_TOTAL, main }) });
      const { stdout } = await start(findJava(), ["Calc.java"], { cwd }).ended;
      expect(message).toContain(`but is ${stdout.trim()}.`);
    },
  );

  test("is no mistake where the assignment asks for it", async () => {
    const tally = (clear) =>
      `let total = 0; function add() { total++; } function clear() { ${clear} } function count() { return total; }`;
    const stateful = folderWith({
      "reference/tally/Tally.js": tally("total = 0;"),
      "specs/tally/assignment.json": JSON.stringify({
        schemaVersion: 1,
        name: "tally",
        modules: { Tally: { "static void add()": "", "static void clear()": "", "static int count()": "" } },
      }),
      "specs/tally/tally.spec.ts": `import { checksFor } from "plumbline";
        checksFor()("clear", "", { points: 1 }, async ({ student }) => {
          await student.add();
          await student.clear();
          expect(await student.count()).toBe(0);
        });`,
    });
    const { of } = await gradeClass({ "Tally.js": tally("total = total;") }, ["--assignment", stateful]);
    const check = checkOf(of("Tally"), "clear");
    expect(check.evidence.call).toBe("add();\nclear();\nconsole.log(count());");
    expect(check).not.toHaveProperty("hint");
  });

  testWithJdk("is not reported for a random method", async () => {
    const check = await failureOf("several", "roll");
    expect(check.evidence.call).toMatch(/^console\.log\(roll\(\d\)\);$/);
    expect(check).not.toHaveProperty("hint");
  });
});

describe("another order of arguments", () => {
  for (const [id, check, misconception, order] of [
    ["several", "scale", "parameters-in-another-order", "called as scale(offset, value, factor)"],
    ["several", "copy", "parameters-in-another-order", "called as copy(target, source)"],
    ["several-in-java", "scale", "parameters-in-another-order", "called as scale(offset, "],
    ["mixes-up", "scale", "mixes-up-parameters", "called as scale(value, offset, factor)"],
    ["reordered-and-wrong", "scale", "parameters-in-another-order", "takes (offset, value, factor)"],
  ]) {
    testWithJdk(`is named for ${check} in ${id}`, async () => {
      expect(await failureOf(id, check)).toMatchObject({
        status: "failed",
        misconception,
        hint: expect.stringContaining(order),
      });
    });
  }

  testWithJdk("that never returns costs nothing more, and gives no hint", async () => {
    const submission = (await graded()).of("loops-in-another-order");
    expect([failedIds(submission), misconceptionsOf(submission)]).toEqual([["scale"], []]);
    expect(checkOf(submission, "scale").message).toContain("the result should be");
  });
});

describe("a faulty helper", () => {
  testWithJdk("is blamed where it is wrong on the same arguments, or threw the exception", async () => {
    expect((await failureOf("helper-is-the-cause", "twice")).message).toContain("\nFix sum first");
    expect((await failureOf("helper-throws", "main")).message).toContain("\nFix sum first");
  });

  testWithJdk("is not blamed for its caller's own mistake", async () => {
    expect((await failureOf("misuses-helper", "main")).message).toMatch(
      /threw at misuses-helper\.js:1: .*'length'\)$/,
    );
    const submission = (await graded()).of("helper-is-not-the-cause");
    expect(failedIds(submission)).toEqual(["sum", "twice", "main"]);
    expect(submission.checks.filter(({ message }) => message?.includes("Fix"))).toEqual([]);
  });
});

testWithJdk("a recursion is called endless only on a small case", async () => {
  expect((await failureOf("several", "count")).misconception).toBe("deep-recursion");
  expect((await failureOf("several-in-java", "count")).misconception).toBe("deep-recursion");
  expect((await failureOf("mixes-up", "count")).misconception).toBe("endless-recursion");
});

testWithJdk("a read after a Scanner was closed is not blamed on a lack of input", async () => {
  const { message, hint } = await failureOf("closes", "main");
  expect(message).toContain("NoSuchElementException");
  expect(hint).toContain("Closing a Scanner closes System.in");
});

testWithJdk(
  "what the sandbox refused is named in place of a hint, even if the error was caught",
  async () => {
    const check = await failureOf("refused", "sum");
    expect(check.message).toMatch(/sandbox, which refused to let it use .*child_process/);
    expect(check).not.toHaveProperty("hint");
  },
);

testWithJdk("a method that only throws, or is marked to do, is not written yet", async () => {
  const submission = (await graded()).of("unwritten");
  const unwritten = submission.checks.flatMap(({ id, evidence }) =>
    evidence?.unwritten ? `${id}: ${evidence.unwritten}` : [],
  );
  expect(unwritten).toEqual(["sum: sum", "twice: sum", "count: count", "body: sum"]);
  expect(checkOf(submission, "scale").message).toContain("the result should be");
  expect(misconceptionsOf(submission)).toEqual([]);
});

testWithJdk("no experiment goes wrong", async () => {
  expect((await graded()).stderr).not.toContain("got no feedback");
});
