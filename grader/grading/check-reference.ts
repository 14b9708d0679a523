import { BrokenAssignment, messageOf } from "../common/faults";
import { count, listOf } from "../common/words";
import { lineInStack } from "../failures/stack";
import { CheckFault, type Engine } from "./engine";

const MAX_EXPLAINED = 5;

interface FailedTest {
  name: string;
  message: string;
}

/** Throws a BrokenAssignment unless there are points to earn, and the reference earns them all. */
export async function checkReference(engine: Engine): Promise<void> {
  const { assignment } = engine.settings;
  if (!engine.checks.some(({ points }) => points > 0))
    throw new BrokenAssignment(
      assignment.suite
        ? 'No test or check is worth points. If the tests are skipped, set "runSkipped" under "tests" in the manifest.'
        : "The specs declare no check that is worth points.",
    );
  for (const { id, voids } of engine.declared) {
    const unknown =
      voids !== "all" && voids?.find((each) => !engine.checks.some((check) => check.id === each));
    if (unknown)
      throw new BrokenAssignment(
        `The code rule ${id} voids "${unknown}", but the checks are ${listOf(
          engine.checks.map((check) => check.id),
          30,
        )}.`,
      );
  }
  // A kit was checked when it was made, and pairs need no reference.
  if (assignment.referenceFolder === undefined) return;

  const reference = await engine.solutions.newRunner();
  const feedback = engine.newFeedback();
  try {
    const failedTests: FailedTest[] = [];
    for (const [index, check] of engine.checks.entries()) {
      const verdict = await engine.runCheck(check, reference, feedback);
      if (verdict === "passed") continue;
      if (Object.hasOwn(assignment.codeRules, check.id))
        throw new BrokenAssignment(`The reference breaks the code rule ${check.id}: ${verdict.message}`);
      if (!engine.declared[index].test)
        throw new BrokenAssignment(`The reference fails its own check ${check.id}: ${verdict.message}`);
      failedTests.push({ name: check.title, message: verdict.message });
    }
    if (failedTests.length > 0) throw new BrokenAssignment(describeFailedTests(failedTests));
  } catch (error) {
    if (!(error instanceof CheckFault)) throw error;
    const { checkId, cause } = error;
    if (cause instanceof BrokenAssignment) throw cause;
    const place = assignment.specFiles.map((file) => placeInStack(cause, file)).find(Boolean);
    throw new BrokenAssignment(
      `The check ${checkId} cannot run${place ? ` (${place})` : ""}: ${messageOf(cause)}`,
    );
  } finally {
    await Promise.all([reference.end(), engine.solutions.end()]);
  }
}

function describeFailedTests(failed: readonly FailedTest[]): string {
  const explained = failed
    .slice(0, MAX_EXPLAINED)
    .map(({ name, message }) => `${name}\n${message.replace(/^(?=.)/gm, "    ")}`);
  const omit = failed.map(({ name }) => `    ${JSON.stringify(name)}`).join(",\n");
  return [
    `The reference fails ${count(failed.length, "test")} in the sandbox, so nobody can be graded yet.`,
    ...explained,
    ...(failed.length > MAX_EXPLAINED || failed.some(({ message }) => message.includes("not written yet"))
      ? ["If the reference is only a starter, put a solution in its place."]
      : []),
    `Fix the cause, or leave ${failed.length === 1 ? "it" : "them"} out. In the manifest, put this under "tests":\n  "omit": [\n${omit}\n  ]`,
  ].join("\n\n");
}

/** Such as "specs/lab1/sum.spec.ts:12", if the error's stack passes through that file. */
export function placeInStack(error: unknown, file: string): string | undefined {
  const line = lineInStack(String((Object(error) as Error).stack), file);
  return line && `${file}:${line}`;
}
