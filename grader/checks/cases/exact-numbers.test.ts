// Numbers that only look alike, through the real command.

import { readFileSync } from "node:fs";
import path from "node:path";
import { checkOf, failedIds, grade, gradeClass } from "../../testing/command";
import { testWithJdk } from "../../testing/jdk";
import { makeKit } from "../../testing/kit";
import { folderWith, writeFiles } from "../../testing/workspace";

const RIGHT = `public class Facts {
  public static long fib(int n) { long a = 0, b = 1; while (n-- > 0) { b += a; a = b - a; } return a; }
  public static void main(String[] args) {
    System.out.println("On 3.10.2024, 30! was 265252859812191058636308480000000.");
    System.out.println("G = 6.67e-11, and 2.0kg cost $2.50.");
  }
}`;

const WRONG: Record<string, [from: string, to: string, check: string, message: string]> = {
  date: ["3.10.", "3.1.", "main", '"3.10.2024", but prints "3.1.2024"'],
  rounded: [
    "265252859812191058636308480000000",
    "2.6525285981219103E32",
    "main",
    "Every digit must be right",
  ],
  tiny: ["6.67e-11", "0.0", "main", '"6.67e-11", but prints "0.0"'],
  price: ["2.50", "2.5", "main", "it must have 2 decimal places"],
  "off-by-one": ["return a;", "return a > 99 ? a + 1 : a;", "fib", "but is 2880067194370816121."],
  overflows: ["long a = 0", "int a = 0", "fib", "should be 2880067194370816120, but is"],
  doubles: ["return a;", "return (long) (double) a;", "fib", "should be 2880067194370816120, but is"],
};

const courseWith = (reference: Record<string, string>) =>
  folderWith({
    ...reference,
    "specs/facts/assignment.json": JSON.stringify({
      schemaVersion: 1,
      name: "facts",
      modules: { Facts: { "static int fib(int n)": "", "static void main(String[] args)": "" } },
    }),
    "specs/facts/facts.spec.ts": `import { checksFor } from "plumbline";
      const check = checksFor();
      check("fib", "", { points: 1, calls: "fib", edgeCases: [[10], [90]] });
      check("main", "", { points: 1, calls: "main" });`,
  });
const course = courseWith({ "reference/facts/Facts.java": RIGHT });

testWithJdk("each wrong number fails its check, and another spelling of a right one passes", async () => {
  const wrong = Object.entries(WRONG).map(([id, [from, to]]) => [
    `${id}/Facts.java`,
    RIGHT.replace(from, to),
  ]);
  const { of } = await gradeClass(
    {
      "right/Facts.java": RIGHT.replace("2.0kg", "2 kg").replace("e-11", "E-11"),
      ...Object.fromEntries(wrong),
    },
    ["--assignment", course],
  );
  expect(of("right").score).toBe(2);
  for (const [id, [, , check, message]] of Object.entries(WRONG)) {
    expect(failedIds(of(id))).toEqual([check]);
    expect(checkOf(of(id), check).message).toContain(message);
  }
});

test("a reference whose whole numbers are rounded is a broken assignment", async () => {
  const source =
    "export const fib = (n: number): number => Math.round(1.618 ** n); export function main() {}";
  const cwd = courseWith({ "reference/facts/Facts.ts": source, "ada/Facts.ts": source });
  expect(await grade(["ada"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/in the reference, fib\(90\): .* below 2\^53/),
  });
});

testWithJdk("a kit holds a long exactly, and one that holds it rounded gives no score", async () => {
  const { kit } = await makeKit([course]);
  const work = { "right/Facts.java": RIGHT, "wrong/Facts.java": RIGHT.replace(...WRONG.doubles.slice(0, 2)) };
  const { of } = await gradeClass(work, ["--assignment", kit]);
  expect([of("right").score, of("wrong").score]).toEqual([2, 1]);

  const answers = readFileSync(path.join(kit, "checks/answers.json"), "utf8");
  writeFiles(kit, {
    "checks/answers.json": answers.replace(/\{\s*"\$":\s*"bigint"[^}]*\}/, "2880067194370816000"),
  });
  const run = await grade([path.join(folderWith(work), "right"), "--assignment", kit]);
  expect([run.code, run.stdout + run.stderr]).toEqual([3, expect.stringContaining("Ask for a new kit")]);
});

testWithJdk("a Java student loses nothing to a TypeScript reference's ints past 32 bits", async () => {
  const source =
    "export const square = (n: number) => n * n; export const isOdd = (n: number) => n % 2 !== 0;";
  const java = (parameter: string, result: string) =>
    `public class Square {
      public static ${result} square(int n) { return (${result}) n * n; }
      public static boolean isOdd(${parameter} n) { return n % 2 != 0; }
    }`;
  const assignment = folderWith({
    "reference/square/Square.ts": source,
    "specs/square/assignment.json": JSON.stringify({
      schemaVersion: 1,
      name: "square",
      modules: { Square: { "static int square(int n)": "", "static boolean isOdd(int n)": "" } },
    }),
    "specs/square/square.spec.ts": `import { checksFor } from "plumbline";
      const check = checksFor();
      check("result", "", { points: 1, calls: "square", edgeCases: [[3], [100000]] });
      check("argument", "", { points: 1 }, async ({ student }) => expect(await student.isOdd(5e9)).toBe(false));`,
  });
  const { of } = await gradeClass(
    {
      "int-result/Square.java": java("long", "int"),
      "int-argument/Square.java": java("int", "long"),
      "doubling/Square.java": java("long", "int").replace("n * n", "n + n"),
      "longs/Square.java": java("long", "long"),
      "wrong/Square.ts": source.replace("n * n", "(n * n) | 0"),
    },
    ["--assignment", assignment],
  );
  const noScore = (number: string) => ({ status: "grader-error", message: expect.stringContaining(number) });
  expect(of("int-result")).toMatchObject(noScore("10000000000, which Java's int cannot hold"));
  expect(of("int-argument")).toMatchObject(noScore("isOdd(5000000000) do not fit"));
  expect([of("longs").score, of("doubling").score, of("wrong").score]).toEqual([2, 1, 1]);
});
