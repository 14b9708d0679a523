import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { once } from "../common/once";
import { checkOf, failedIds, grade, gradeClass } from "../testing/command";
import { makeKit, searchIn } from "../testing/kit";
import { numbers } from "../testing/numbers";
import { contentsOf, COURSE, courseWith, folderWith, ROOT, writeFiles } from "../testing/workspace";

const SEED = 987654321;
const manifest = JSON.parse(readFileSync(path.join(COURSE, "specs/numbers/assignment.json"), "utf8"));
const STARTER = numbers({ sum: 'function sum(values) { throw new Error("to do"); }' });

// Whatever students must not get has SECRET in it, and whatever they must has SHOWN.
const course = courseWith({
  "specs/numbers/assignment.json": JSON.stringify({ ...manifest, seed: SEED, title: "Sums & <more>" }),
  "specs/numbers/handout.md":
    "SHOWN-handout [u](../../provided/Utility.ts) [n](notes.md) [c](cases.ts) [w](https://example.org/a) ![a plot](images/plot.png) ![no](../../reference/numbers/plot.png)",
  "specs/numbers/images/plot.png": "SHOWN-picture",
  "specs/numbers/notes.md": "SECRET notes",
  "specs/numbers/data/names.txt": "SHOWN-data",
  "specs/numbers/data/more-names.txt": "SECRET data",
  "specs/numbers/cases.ts": `
    export const SECRET_first = 1, SHOWN_CASES = [[[1, 2]]], SECRET_last = 2;
    export default SECRET_first + SECRET_last;
    /** SECRET comment */
    export const LARGE = [[[770077001, 1]]]; // SECRET remark
    export function SECRET_helper() { return LARGE; }
    const low = [[[-770077002]]];
    export { low as SECRET_alias };`,
  "specs/numbers/only-hidden.ts": "export default [[[770077003]]];",
  "package.json": '{ "plumbline": { "defaultAssignment": "numbers" } }',
  "specs/lab2/assignment.json": JSON.stringify({
    ...manifest,
    seed: 770077005,
    modules: { Lab2: { "static int f()": "" } },
  }),
  "specs/shared.ts": 'export const TITLE = "SHOWN-title"; export const SECRET_TITLE = "SECRET title";',
  "specs/numbers/mixed.spec.ts": `
    import { readFileSync } from "node:fs";
    import { checksFor } from "plumbline";
    import { SECRET_TITLE, TITLE } from "../shared";
    import SECRET_sum, { SECRET_helper, SHOWN_CASES, SECRET_alias } from "./cases";
    import { type Arbitrary } from "fast-check";
    import type { sum } from "../../reference/numbers/Numbers";
    import type lab2 from "../lab2/assignment.json";
    import * as cases from "./cases";
    import SECRET_default from "./only-hidden";

    const check = checksFor();
    const declare = (id, title, options: Arbitrary<typeof sum | typeof lab2>) => check(id, title, { points: 1, calls: "sum", ...options });
    // SHOWN-comment
    declare("pair", TITLE, { edgeCases: [...SHOWN_CASES, ...cases.SHOWN_CASES] });
    // SECRET reason
    declare("SECRET-large", SECRET_TITLE, { hidden: true, edgeCases: SECRET_helper(SECRET_sum) });
    for (const SECRET_each of [SECRET_alias, SECRET_default])
      declare("SECRET" + SECRET_each, "SECRET too", { hidden: true, edgeCases: SECRET_each, points: 0.1 });
    declare("SECRET-bare", "SECRET bare", { hidden: true, points: 0, edgeCases: [[[1]]] }) // SECRET trailer
    ;[1].forEach(() => {})
    // SECRET leader
    ;[2].forEach((each) => declare("SECRET-last", "SECRET last", { hidden: true, points: 0, edgeCases: [[[each]]] }))
    describe("greetings", () => {
      const SECRET_name = readFileSync(__dirname + "/data/more-names.txt", "utf8");
      const name = readFileSync(__dirname + "/data/names.txt", "utf8");
      declare("SECRET-name", "SECRET name", { calls: "greet", compares: "printed", hidden: true, edgeCases: [[SECRET_name]] });
      declare("name", "a name", { calls: "greet", compares: "printed", edgeCases: [[name]] });
    });`,
  "specs/numbers/SECRET.spec.ts": `
    import { checksFor } from "plumbline";
    const edgeCases = [];
    edgeCases.push([[770077004]]);
    checksFor()("SECRET-file", "SECRET", { points: 2, hidden: true, calls: "sum", edgeCases });`,
  "reference/numbers/plot.png": "SECRET picture",
  "reference/numbers/misconceptions/SECRET-overflow.ts": `
    /** SECRET hint, for a mistake that no visible check shows. */
    export function sum(values) { return values.reduce((a, b) => a + (b % 1e6), 0); }`,
  "fixtures/starters/numbers/Numbers.ts": STARTER,
  "fixtures/starters/numbers/Numbers.java":
    "public class Numbers { static int sum(int[] values) { return 0; } }",
});
const made = once(() => {
  const cwd = path.join(folderWith(), "C# 100%25");
  cpSync(course, cwd, { recursive: true });
  return makeKit(["numbers"], { cwd });
});
const copyOfKit = async () => {
  const copy = folderWith();
  cpSync((await made()).kit, copy, { recursive: true });
  return copy;
};

describe("a kit", () => {
  test("holds nothing of a hidden check, nor the grading seed", async () => {
    const find = searchIn((await made()).kit);
    expect(["SECRET", "77007700", String(SEED), "total + value"].flatMap(find)).toEqual([]);
    expect(find("Plumbline itself failed")).toEqual([expect.stringMatching(/\.tgz$/)]);
  });

  test("holds the handout, the starter, and all that the visible checks use", async () => {
    const { kit } = await made();
    expect(
      ["handout", "picture", "data", "title", "comment"].map((each) => searchIn(kit)(`SHOWN-${each}`)),
    ).toEqual([
      ["handout.md"],
      [path.normalize("images/plot.png")],
      expect.arrayContaining([path.normalize("checks/data/names.txt")]),
      [path.normalize("checks/outer/shared.ts")],
      [path.normalize("checks/mixed.spec.ts")],
    ]);
    expect(readdirSync(path.join(kit, "src"))).toEqual([
      "Numbers.java",
      "Numbers.ts",
      "Utility.java",
      "Utility.ts",
    ]);
    expect(contentsOf(kit)["handout.md"]).toContain(
      "[u](src/Utility.ts) n [c](checks/cases.ts) [w](https://example.org/a)",
    );
    expect(contentsOf(kit)["README.md"]).toMatch(
      /^# Sums & <more>\n[^]*hidden checks worth 4\.2 more points/,
    );
  });

  test("tells the instructor what was left out, and which checks a table of its answers would pass", async () => {
    const { stdout } = await made();
    expect(stdout).toContain("It has 8 visible checks, worth 12 points");
    expect(stdout).toContain("It leaves out 7 hidden checks, worth 4.2 points");
    expect(stdout).toContain("No cases are generated for pair, name and greet,");
    expect(stdout).toMatch(/The visible checks name [^]*data\/names.txt/);
    expect(stdout).not.toContain("easy to guess");
    expect(
      JSON.parse(contentsOf((await made()).kit)[path.normalize("checks/kit.json")]).otherModules,
    ).toEqual(["Lab2"]);
  });

  test("takes no other seed and no gradebook, and has no reference to play, verify or make a kit from", async () => {
    const cwd = await copyOfKit();
    for (const [args, says] of [
      [["src", "--seed", String(SEED)], "takes no other --seed"],
      [["src", "--gradebook", "sheet.csv"], "fills no --gradebook"],
      [["play", "numbers"], "has no reference. Name your own work, such as src."],
      [["verify", "."], "has no reference"],
      [["kit", ".", "--out", "other"], "has no reference"],
    ])
      expect(await grade(args as string[], { cwd })).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(says as string),
      });
  });

  test("that has lost an answer gives no score, and says how to fix it", async () => {
    const cwd = await copyOfKit();
    writeFiles(cwd, { "checks/answers.json": '{ "schemaVersion": 1, "checks": {} }' });
    const { code, stdout } = await grade(["src"], { cwd });
    expect([code, stdout]).toEqual([3, expect.stringContaining("Put the kit's checks folder back")]);
  });
});

describe("beside the instructor's run", () => {
  const graded = once(async () => {
    const { kit } = await made();
    const { checks } = JSON.parse(readFileSync(path.join(kit, "checks/answers.json"), "utf8"));
    const table = [...checks.sum, ...checks.pair].map(({ args, accepted }) => [
      String(args),
      accepted[0].returned,
    ]);
    const whole = Object.entries(contentsOf(kit)).filter(([, text]) => text !== "a folder");
    const files = {
      "right/Numbers.ts": numbers(),
      "looks-up/Numbers.ts": numbers({
        sum: `function sum(values) { return new Map(${JSON.stringify(table)}).get(String(values)) ?? 0; }`,
      }),
      "skips-first/Numbers.ts": numbers({
        sum: "function sum(values) { return values.slice(1).reduce((a, b) => a + b, 0); }",
      }),
      "untouched-kit.zip": zipSync(
        Object.fromEntries(whole.map(([name, text]) => [name, Buffer.from(text)])),
        { level: 0 },
      ),
      ...Object.fromEntries(
        whole.map(([name, text]) => [`whole-kit/${name}`, text.replaceAll("\n", "\r\n")]),
      ),
      "whole-kit/src/Numbers.ts": numbers(),
      "with-backup/Numbers.ts": numbers(),
      "with-backup/original/Numbers.ts": `// Name: Ada\n${STARTER}`,
      "both-touched/Numbers.ts": numbers(),
      "both-touched/Numbers.java": "public class Numbers { static int sum(int[] values) { return 1; } }",
    };
    const [own, instructors] = await Promise.all(
      [kit, course].map((each) => gradeClass(files, ["--assignment", each])),
    );
    return { own, instructors };
  });

  test("a solution that looks up the kit's answers passes there, and fails the instructor's visible check", async () => {
    const { own, instructors } = await graded();
    expect(own.of("looks-up")).toMatchObject({ score: 12, maxScore: 12 });
    expect(failedIds(instructors.of("looks-up"))).toContain("sum");
    expect(instructors.of("right").score).toBe(16.2);
  });

  test("a mistake gets the same verdict and hint", async () => {
    const [own, instructors] = Object.values(await graded()).map(({ of }) =>
      checkOf(of("skips-first"), "sum"),
    );
    expect(own).toMatchObject({ status: "failed", misconception: "skips-an-end", hint: instructors.hint });
  });

  test("the terminal, the page and results.json say that the score is not final", async () => {
    const { stdout, out, results } = (await graded()).own;
    for (const text of [stdout, readFileSync(path.join(out, "students/right.html"), "utf8")])
      expect(text).toMatch(/not the final score.*hidden checks worth 4\.2 more points/);
    expect(results.leftOutOfKit).toEqual({ checks: 7, points: 4.2 });
    expect(results.seed).not.toBe(SEED);
  });

  test("a whole kit that is handed in is graded by the language that was worked on", async () => {
    const { of } = (await graded()).instructors;
    expect(of("whole-kit")).toMatchObject({
      score: 16.2,
      notes: [expect.stringContaining("src/Numbers.java")],
    });
    expect(of("untouched-kit")).toMatchObject({ status: "graded", language: "typescript" });
    expect(of("with-backup").score).toBe(16.2);
    expect(of("both-touched").status).toBe("needs-review");
  });
});

describe("without Jest", () => {
  async function kitWith(code: string) {
    const spec = `import { checksFor } from "plumbline";\nconst check = checksFor();\n${code}`;
    const { kit } = await makeKit(["numbers"], { cwd: courseWith({ "specs/numbers/more.spec.ts": spec }) });
    return { kit, ...JSON.parse(readFileSync(path.join(kit, "checks/kit.json"), "utf8")) };
  }

  async function verdictOnWrongSum(kit: string) {
    const wrong = numbers({ sum: "function sum(values) { return 7; }" });
    const { of } = await gradeClass({ "ada/Numbers.ts": wrong }, ["--assignment", kit]);
    return checkOf(of("ada"), "body");
  }

  test("a failed expect is the student's mistake", async () => {
    const { kit, withoutJest } = await kitWith(`
      for (const test of [{ input: [1, 2] }])
        check("body", "a body", { points: 1 }, async ({ student }) => {
          expect(await student.sum(test.input)).toBe(3);
        });`);
    expect(withoutJest).toBe(true);
    expect(await verdictOnWrongSum(kit)).toMatchObject({
      status: "failed",
      message: expect.stringMatching(/^After sum\(\[1, 2\]\):\nExpected: 3\nReceived: 7/),
    });
  });

  test("a spec may declare __dirname, and import a module only for a wrong solution", async () => {
    const { kit, withoutJest } = await kitWith(`declare const __dirname: string;
      check("body", __dirname.slice(0, 0) + "a body", { points: 1 }, async ({ student }) => {
        const sum = await student.sum([1, 2]);
        if (sum !== 3) (await import("node:assert")).strictEqual(sum, 3);
      });`);
    expect(withoutJest).toBe(true);
    expect((await verdictOnWrongSum(kit)).status).toBe("failed");
  });

  test.each(['require.resolve("node:path");', 'describe.each([1])("%i", () => {});'])(
    "a spec with %s gets Jest",
    async (code) => {
      const more = 'check("more", "more", { points: 1, calls: "sum", edgeCases: [[[1]]] });';
      expect((await kitWith(code + more)).withoutJest).toBeUndefined();
    },
  );
});

test("a kit that is not installed says so, and one that is starts the checker", async () => {
  const cwd = await copyOfKit();
  const [, ...args] = JSON.parse(contentsOf(cwd)["package.json"]).scripts.test.split(" ");
  const run = (...more) => spawnSync(process.execPath, [...args, ...more], { cwd, encoding: "utf8" });
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringMatching(/^.*`npm install`.*\n$/) });

  const installed = path.join(cwd, "node_modules/plumbline");
  writeFiles(installed, { "dist/grade.js": "// An earlier kit's checker." });
  expect(run().status).toBe(2);

  const tarball = readdirSync(path.join(cwd, "checks")).find((name) => name.endsWith(".tgz"));
  spawnSync("tar", ["-xzf", `../../checks/${tarball}`, "--strip-components=1"], { cwd: installed });
  for (const library of ["node_modules/esbuild", "node_modules/tinyglobby"])
    symlinkSync(path.join(ROOT, library), path.join(cwd, library), "junction");
  expect(run("--min-score", "100")).toMatchObject({ status: 1, stdout: expect.stringContaining("9 of 12") });
});

describe("written again", () => {
  test("it replaces the earlier kit, and keeps what was added", async () => {
    const out = await copyOfKit();
    writeFiles(out, { LICENSE: "ours", ".git/HEAD": "main" });
    const cwd = courseWith({ "fixtures/starters/numbers/Numbers.ts": STARTER });
    const { stdout } = await grade(
      ["kit", "numbers", "--out", out, "--language", "typescript", "--min-score", "80"],
      { cwd },
    );
    expect(stdout).toMatch(/no handout[^]*easy to guess/);
    const files = contentsOf(out);
    expect(
      Object.keys(files)
        .filter((name) => /^src.|mixed|handout|LICENSE|HEAD/.test(name))
        .sort(),
    ).toEqual([".git/HEAD", "LICENSE", "src/Numbers.ts", "src/Utility.ts"].map(path.normalize));
    expect(files[path.normalize(".github/workflows/check.yml")]).toMatch(
      /^(?![^]*java)[^]*--min-score 80\n$/,
    );
  });

  test("it loses nobody's changes", async () => {
    const out = await copyOfKit();
    writeFiles(out, { "src/Numbers.ts": numbers() });
    rmSync(path.join(out, "README.md"));
    const { code, stderr } = await grade(["kit", COURSE, "--out", out]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("changes to src/Numbers.ts in")]);
    expect(existsSync(path.join(out, "README.md"))).toBe(false);
  });

  test.each([
    [".", "is not an earlier kit"],
    ["specs/numbers/kit", "would become part of the assignment"],
  ])("it does not go into %s", async (out, says) => {
    const { code, stderr } = await grade(["kit", "numbers", "--out", out], { cwd: course });
    expect([code, stderr]).toEqual([2, expect.stringContaining(says)]);
  });
});
