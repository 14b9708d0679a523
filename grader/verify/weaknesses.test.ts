import { once } from "../common/once";
import { grade } from "../testing/command";
import { SPIN } from "../testing/numbers";
import { ABS, ABS_CHECK, ABS_LINE, entry, EQUIVALENTS, equivalents, sizes, verify } from "../testing/sizes";

const IS_BIG = "const isBig = (n: number): boolean => n > 5;";
const METHODS = `${ABS}export const clip = (n: number): number => (isBig(n) ? 0 : n);
export const twice = (n: number): number => n * 2;
export const same = (n: number): number => n;`;

// Under the seeds 1 to 4, clip gets 3, 6, 8 and 5, and same gets 5, 4, 6 and 4.
const CHECKS = `${ABS_CHECK}
const digit = { given: fc.tuple(fc.nat(9)), draws: 1 };
check("unpaid", "", { points: 0, calls: "abs", edgeCases: [[100]] });
check("clip", "", { points: 1, calls: "clip", ...digit });
check("same", "", { points: 1, calls: "same", ...digit, rule: ({ returned }) => expect(returned).toBeLessThan(6) });
check("twice", "", {
  points: 1, calls: "twice", edgeCases: [[4]], rule: ({ returned }) => expect("x".repeat(returned - 5)).toBe("xxx"),
});`;

const course = sizes(["abs", "clip", "twice", "same"], CHECKS, {
  "reference/sizes/Sizes.ts": `import { isBig } from "./helper";\n${METHODS}`,
  "reference/sizes/helper.ts": `export ${IS_BIG}`,
  "reference/sizes/alternatives/keeps-the-sign/Sizes.ts":
    'export * from "../../Sizes"; export const abs = (n) => n;',
  "reference/sizes/alternatives/lacks-a-brace/Sizes.ts": "export function abs(n) {",
  "reference/sizes/misconceptions/signs.ts": `/** Mind the sign. */
    export function abs_kept(n) { return n; }
    export function abs_onlyWhenSmall(n) { return n > 50 ? 0 : Math.abs(n); }
    export function abs_throwsThenSpins(n) { if (n === 0) throw new Error(); ${SPIN} }
    export function twice_not(n) { return n; }`,
  [EQUIVALENTS]: equivalents(
    entry(ABS_LINE, "return true ? -n : n;"),
    entry("return Math.abs(n); // \u001b[2J", "return n;"),
  ),
  "fixtures/starters/sizes/Sizes.ts": `${IS_BIG}\n${METHODS}`,
});
const run = once(() => verify(course, "--seeds", "4", "--jobs", "4"));

test("a weakness ends it with exit 1", async () => {
  expect(await run()).toMatchObject({
    code: 1,
    stderr: "",
    stdout: expect.stringMatching(/\n14 weaknesses found\.\n$/),
  });
});

test.each([
  [
    "a reference that fails under another seed",
    "✗ The reference misses full marks under 1 of 4 seeds: seed 3.",
    "Under seed 3 it fails the check same:",
  ],
  [
    "an alternative that fails",
    "✗ The alternative keeps-the-sign misses full marks under 4 of 4 seeds: seeds 1, 2, 3 and 4.",
    "Under seed 1 it fails the check abs:",
    "abs(-2): the result should be 2, but is -2.",
  ],
  ["an alternative that does not compile", "✗ The alternative lacks-a-brace cannot be run."],
  ["a starter with full marks", "✗ The starter (Sizes.ts) gets full marks."],
  [
    "a misconception that fails only a check without points",
    "✗ misconceptions/signs.ts: abs_onlyWhenSmall is not caught: it gets full marks.",
  ],
  [
    "a misconception that hits a limit, even after a case on which it throws",
    "✗ misconceptions/signs.ts: abs_throwsThenSpins cannot give its hint.",
    "in the check abs, abs_throwsThenSpins timed out",
  ],
  [
    "a misconception that makes a spec throw",
    "✗ misconceptions/signs.ts: twice_not makes a spec fail, so a student with this mistake would get no score.",
    "in the check twice, Invalid count value: -1",
  ],
  [
    "a survivor, with the entry to paste",
    "✗ Sizes.ts:3: this mutant survives.",
    "- return n < 0 ? -n : n;",
    "+ return n <= 0 ? -n : n;",
    '{ "file": "Sizes.ts", "in": "abs", "original": "return n < 0 ? -n : n;", "mutated": "return n <= 0 ? -n : n;", "reason": "" },',
  ],
  [
    "a survivor in a helper file that another seed catches, if the reference passes under that",
    "✗ helper.ts:1: this mutant survives.",
    `- export ${IS_BIG}`,
    "+ export const isBig = (n: number): boolean => false;",
    "It is caught under seed 2, so only by luck.",
  ],
  [
    "a mutant that makes a spec throw",
    "✗ Sizes.ts:6: this mutant makes a spec fail, so a student with this mistake would get no score.",
    "- export const twice = (n: number): number => n * 2;",
    "+ export const twice = (n: number): number => n / 2;",
    "in the check twice, Invalid count value: -3",
  ],
  [
    "an equivalent mutant that is killed",
    "✗ equivalent-mutants.json:2: this mutant of Sizes.ts:3 is marked as equivalent, but is caught by the check abs.",
  ],
  [
    "an entry that matches no mutant, as plain text",
    "✗ equivalent-mutants.json:3: this entry matches no mutant. Remove it.",
    "- return Math.abs(n); // ␛[2J",
  ],
])("it reports %s", async (_, ...lines) => {
  expect((await run()).stdout).toContain(lines.join("\n    "));
});

test("it leaves out a misconception that is caught", async () => {
  expect((await run()).stdout).not.toContain("abs_kept");
});

test("it says the same with one job", async () => {
  expect(await verify(course, "--seeds", "4", "--jobs", "1")).toEqual(await run());
});

test("a seed that it names shows the same under `grade --seed`", async () => {
  const { stderr } = await grade(["fixtures/starters/sizes", "--seed", "3"], { cwd: course });
  expect(stderr).toContain("The reference fails its own check same: same(6)");
});
