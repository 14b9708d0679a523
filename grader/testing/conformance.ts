import path from "node:path";
import type { Verdict } from "../../fixtures/tests/conformance/behaviours";
import type { SubmissionResult } from "../results/results";
import { checkOf, failedIds, type Graded, gradeClass } from "./command";
import { type Files, ROOT } from "./workspace";

const COURSE = path.join(ROOT, "fixtures/tests/conformance/specs/values");

/** Grades these submissions, by id, on the course that uses every type. */
export function gradeValues(submissions: Record<string, Files>, flags: string[] = []): Promise<Graded> {
  const files = Object.entries(submissions).flatMap(([id, own]) =>
    Object.entries(own).map(([name, content]) => [`${id}/${name}`, content] as const),
  );
  return gradeClass(Object.fromEntries(files), ["--assignment", COURSE, ...flags]);
}

export function expectVerdict(row: SubmissionResult, { lost, message, misconception }: Verdict): void {
  // With their messages, so that a test that fails shows why.
  const failures = failedIds(row).map((id) => [id, checkOf(row, id).message]);
  expect({ status: row.status, message: row.message, failures }).toEqual({
    status: "graded",
    failures: lost.map((id): unknown[] => [id, expect.stringMatching(message!)]),
  });
  if (misconception) for (const id of lost) expect(checkOf(row, id).misconception).toBe(misconception);
}
