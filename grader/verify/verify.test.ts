import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { GRADE, start } from "../testing/command";
import { testWithJdk } from "../testing/jdk";
import { testOnUnix } from "../testing/needs";
import { SPIN } from "../testing/numbers";
import { descendantsOf, eventually, livingProcesses } from "../testing/processes";
import { ABS, ABS_CHECK, ABS_LINE, entry, EQUIVALENTS, equivalents, sizes, verify } from "../testing/sizes";
import { folderWith, ROOT } from "../testing/workspace";

const REFERENCE = "reference/sizes/Sizes.ts";
const AT_ZERO = "return n <= 0 ? -n : n;";

test("an assignment with no weakness exits 0, and an entry matches whatever its whitespace", async () => {
  const twin = `export function size(n: number): number {\n  ${ABS_LINE}\n}\n`;
  const course = sizes(["abs", "size"], `${ABS_CHECK}\n${ABS_CHECK.replaceAll("abs", "size")}`, {
    [REFERENCE]: `\ufeff// 🐟\n${twin}${ABS}if (require.main === module) abs(1);`.replaceAll("\n", "\r\n"),
    [EQUIVALENTS]: equivalents(entry(ABS_LINE, AT_ZERO), entry(`  ${ABS_LINE}`, AT_ZERO, { in: "size" })),
    "fixtures/starters/sizes/Sizes.js": "function abs(n) { return Math.abs(n); }",
  });
  const { code, stdout } = await verify(course, "--seeds", "2");
  expect(stdout.split("\n")).toEqual([
    "✓ The reference gets full marks under 2 seeds.",
    "✓ The starter (Sizes.js) earns 2 of 4, by abs (2).",
    "· There are no misconceptions to try.",
    "✓ The reference has 12 mutants: 10 caught, 2 marked as equivalent.",
    "",
    "No weakness found.",
    "",
  ]);
  expect(code).toBe(0);
});

test("equivalent mutants do not change the assignment's hash", () => {
  const courses = [{}, { [EQUIVALENTS]: equivalents() }].map((more) =>
    sizes(["abs"], ABS_CHECK, { [REFERENCE]: ABS, ...more }),
  );
  // In a process of its own, since Jest cannot import its libraries.
  const script = `const { loadAssignment } = require("./grader/assignment/load");
    process.argv.slice(1).map((course) => loadAssignment(course + "/specs/sizes").hash).join()`;
  const hashes = execFileSync(process.execPath, ["-r", "esbuild-register", "-p", script, ...courses], {
    cwd: ROOT,
  });
  expect(String(hashes).trim()).toMatch(/^(\w{64}),\1$/);
});

test.each([
  [{ reason: " " }, '"reason" is empty. Say why this mutant is as right as the reference.'],
  [{ why: "" }, '"why"'],
])("an entry with %j is refused, with its file and line", async (change, problem) => {
  const course = sizes(["abs"], ABS_CHECK, {
    [REFERENCE]: ABS,
    [EQUIVALENTS]: equivalents(entry(ABS_LINE, AT_ZERO, change)),
  });
  const { code, stderr } = await verify(course);
  expect(stderr).toContain(`grade: ${path.join(course, EQUIVALENTS)}:2: `);
  expect(stderr).toContain(problem);
  expect(code).toBe(2);
});

test("a reference that fails under the assignment's own seed ends it with exit 2", async () => {
  const course = sizes(["abs"], ABS_CHECK, { [REFERENCE]: "export const abs = () => 0.5;" });
  expect(await verify(course)).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("The check abs cannot run"),
  });
});

testOnUnix(
  "only the mutant that brings down a worker is blamed, and misconceptions must compile",
  async () => {
    const dies =
      'rule({ returned }) { if (returned === 4) process.kill(process.pid, "SIGKILL"); expect(returned).toBe(6); }';
    const course = sizes(
      ["next"],
      `check("next", "", { points: 1, calls: "next", edgeCases: [[5]], ${dies} });`,
      {
        [REFERENCE]: "export const next = (n: number) => step(n);\nconst step = (n: number) => n + 1;",
        "reference/sizes/misconceptions/lacks-a-brace.ts": "/** Count on. */ export function next(n) {",
      },
    );
    const { code, stdout } = await verify(course, "--seeds", "1");
    expect(stdout).toMatch(/✗ The misconceptions cannot be run.*\n +misconceptions\/lacks-a-brace\.ts:1: /);
    expect(stdout).toMatch(/✗ Sizes\.ts:2: this mutant makes a spec fail.*\n.*\n.*n - 1;\n.*SIGKILL/);
    expect(stdout).toContain("3 mutants: 2 caught, 1 fatal to a spec.");
    expect(code).toBe(1);
  },
);

testWithJdk("a Java reference is mutated, and a misconception may be in another language", async () => {
  const course = sizes(
    ["abs"],
    'check("abs", "", { points: 1, calls: "abs", edgeCases: [[-2], [3]] });',
    {
      "reference/sizes/Sizes.java":
        "public class Sizes {\n public static int abs(int n) { return n < 0 ? -n : n; } }",
      "reference/sizes/misconceptions/keeps-the-sign.ts":
        "/** Mind the sign. */ export const abs = (n) => n;",
    },
    1,
  );
  const { stdout } = await verify(course, "--seeds", "1");
  expect(stdout).toContain("✓ The checks catch 1 misconception, in 1 wrong version.");
  // No input tells `n <= 0` from the reference.
  expect(stdout).toMatch(/Sizes\.java:2.*<=/s);
});

testOnUnix("Ctrl-C ends every guest and removes the temporary files", async () => {
  const spins = { "reference/sizes/alternatives/spins/Sizes.ts": `export function abs(n) { ${SPIN} }` };
  const cwd = sizes(["abs"], ABS_CHECK, { [REFERENCE]: ABS, ...spins }, 200);
  const temporary = folderWith();
  const run = start(process.execPath, [GRADE, "verify", "sizes", "--seeds", "1"], {
    cwd,
    env: { TMPDIR: temporary },
  });
  await eventually("a guest loops", 120, () =>
    descendantsOf(run.process.pid).some(
      ({ command, cpuSeconds }) => command.includes("permission") && cpuSeconds >= 1,
    ),
  );
  const family = descendantsOf(run.process.pid).map(({ pid }) => pid);
  run.process.kill("SIGINT");
  expect(await run.ended).toEqual({
    code: 130,
    stdout: "",
    stderr: expect.stringMatching(/^grade: Interrupted\..*\n$/),
  });
  await eventually("all have gone", 10, () => !livingProcesses().some(({ pid }) => family.includes(pid)));
  expect(readdirSync(temporary)).toEqual([]);
});
