// Tiny courses for the tests of `grade verify`. Their one assignment, sizes, has methods from int to int.

import { grade, type Run } from "./command";
import { type Files, folderWith } from "./workspace";

export const EQUIVALENTS = "reference/sizes/equivalent-mutants.json";
export const ABS_LINE = "return n < 0 ? -n : n;";
export const ABS = `export function abs(n: number): number {\n  ${ABS_LINE}\n}\n`;
export const ABS_CHECK = 'check("abs", "", { points: 2, calls: "abs", edgeCases: [[-2], [0], [3]] });';

export function sizes(methods: string[], checks: string, files: Files, cpuSeconds = 0.5): string {
  const Sizes = Object.fromEntries(methods.map((name) => [`static int ${name}(int n)`, ""]));
  const manifest = { schemaVersion: 1, name: "sizes", limits: { cpuSeconds }, modules: { Sizes } };
  return folderWith({
    "specs/sizes/assignment.json": JSON.stringify(manifest),
    "specs/sizes/sizes.spec.ts": `import { checksFor, fc } from "plumbline";\nconst check = checksFor();\n${checks}`,
    ...files,
  });
}

export function verify(cwd: string, ...flags: string[]): Promise<Run> {
  return grade(["verify", "sizes", ...flags], { cwd });
}

/** The first entry is on line 2. */
export function equivalents(...entries: string[]): string {
  return `{ "schemaVersion": 1, "equivalents": [\n${entries.join("\n")}\n] }`;
}

/** An entry that marks a mutant of `abs` as equivalent. */
export function entry(original: string, mutated: string, more: object = {}): string {
  return `${JSON.stringify({ file: "Sizes.ts", in: "abs", original, mutated, reason: "Because.", ...more })},`;
}
