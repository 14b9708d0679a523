// The settings that `grade init` and `grade kit` choose for the instructor.

import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "jsonc-parser";
import { once } from "../common/once";
import { failedIds, grade, gradeClass } from "../testing/command";
import { ON_JDK_25, testWithJdk25 } from "../testing/jdk";
import { makeKit, searchIn } from "../testing/kit";
import { folderWith, writeFiles } from "../testing/workspace";

const MANIFEST = "specs/lab/assignment.json";
const textIn = (folder: string, name: string): string => readFileSync(path.join(folder, name), "utf8");
const seedOf = (course: string): number => parse(textIn(course, MANIFEST)).seed;

async function newCourse(): Promise<string> {
  const cwd = folderWith();
  await grade(["init", "lab"], { cwd });
  return cwd;
}

test("init gives each assignment a seed of its own, which no kit holds or changes", async () => {
  const [course, other] = await Promise.all([newCourse(), newCourse()]);
  const [seed, manifest] = [seedOf(course), textIn(course, MANIFEST)];
  expect(seed).not.toBe(seedOf(other));
  const { kit } = await makeKit([course]);
  expect(searchIn(kit)(String(seed))).toEqual([]);
  expect(textIn(course, MANIFEST)).toBe(manifest);
});

describe("of a manifest with no seed", () => {
  const STARTER = "fixtures/starters/lab/Main.java";
  const JAVA = "public class Main { static int total(int[] scores) { return 0; } }";

  const released = once(async () => {
    const course = await newCourse();
    const manifest = textIn(course, MANIFEST).replace(/,\s*"seed": \d+/, "");
    writeFiles(course, { [MANIFEST]: `// Week 1\n${manifest}`, [STARTER]: JAVA });
    return { course, ...(await makeKit([course])) };
  });

  /** What a student learns by running the kit's specs under a seed: the arguments of the checks. */
  async function casesUnder(seed: number, course: string): Promise<string[]> {
    const copy = folderWith();
    cpSync(course, copy, { recursive: true });
    writeFiles(copy, {
      "specs/lab/main.spec.ts": `import { appendFileSync } from "node:fs";
        import { checksFor } from "plumbline";
        checksFor()("total", "total", { points: 1, calls: "total",
          rule: ({ args }) => appendFileSync(__dirname + "/../../cases.txt", JSON.stringify(args[0]) + "\\n") });`,
    });
    await gradeClass({ "a/": "" }, ["--assignment", copy, "--seed", String(seed)]);
    return textIn(copy, "cases.txt").trim().split("\n");
  }

  test("a table of the kit's cases and the default seed's does not earn full marks, on any regrade", async () => {
    const { course, kit } = await released();
    const inKit = JSON.parse(textIn(kit, "checks/answers.json")).checks.total.map(({ args }) =>
      JSON.stringify(args[0]),
    );
    const table = [...inKit, ...(await casesUnder(1, course))].map((scores) => [
      scores,
      JSON.parse(scores).reduce((a, b) => a + b, 0),
    ]);
    const source = `${textIn(course, "reference/lab/Main.ts").replace("function total", "function unused")}
      export function total(scores) { return new Map(${JSON.stringify(table)}).get(JSON.stringify(scores)) ?? 0; }`;
    const run = (...flags: string[]) => gradeClass({ "table/Main.ts": source }, ["--assignment", ...flags]);

    const [guessed, first, again] = await Promise.all([run(course, "--seed", "1"), run(course), run(course)]);
    expect(guessed.of("table").score).toBe(10);
    expect(failedIds(first.of("table"))).toEqual(["total"]);
    expect([again.results.seed, again.of("table")]).toEqual([seedOf(course), first.of("table")]);
  });

  test("the kit writes one there, keeps the rest, and says so", async () => {
    const { course, stdout } = await released();
    expect(textIn(course, MANIFEST)).toMatch(/^\/\/ Week 1\n[^]*countPassing[^]*"seed": \d{6,}/);
    expect(stdout).toMatch(/seed 1 is easy to guess/);
  });

  test("the manifest, the kit and its workflow have one Java version", async () => {
    const { course, kit } = await released();
    const { javaVersion } = parse(textIn(course, MANIFEST));
    expect(javaVersion).toBeGreaterThanOrEqual(11);
    expect(parse(textIn(kit, "checks/assignment.json")).javaVersion).toBe(javaVersion);
    expect(textIn(kit, ".github/workflows/check.yml")).toContain(`java-version: ${javaVersion}\n`);
  });

  testWithJdk25("a student's newer JDK accepts only what the instructor's does", async () => {
    const { course, kit } = await released();
    const files = { "new/Main.java": JAVA.replace("return 0", "IO.println(); return 0") };
    const runs = await Promise.all([
      gradeClass(files, ["--assignment", kit], { env: ON_JDK_25 }),
      gradeClass(files, ["--assignment", course]),
    ]);
    const [student, instructor] = runs.map(({ of }) => [of("new").status, of("new").message]);
    expect(student).toEqual(instructor);
  });

  test("a starter that was handed out is still left aside once it has been changed", async () => {
    const course = folderWith();
    cpSync((await released()).course, course, { recursive: true });
    writeFiles(course, { [STARTER]: JAVA.replace("0", "-1") });
    const files = { "both/Main.java": JAVA, "both/Main.ts": textIn(course, "reference/lab/Main.ts") };
    expect((await gradeClass(files, ["--assignment", course])).of("both").score).toBe(10);
  });
});
