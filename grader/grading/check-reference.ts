import path from "node:path";
import { BrokenAssignment, messageOf } from "../common/faults";
import { CheckFault, type Engine } from "./engine";

/** Throws a BrokenAssignment unless there are points to earn, and the reference earns them all. */
export async function checkReference(engine: Engine): Promise<void> {
  const { assignment } = engine.settings;
  if (!engine.checks.some(({ points }) => points > 0))
    throw new BrokenAssignment("The specs declare no check that is worth points.");
  // A kit has no reference, and was checked when it was made.
  if (assignment.referenceFolder === undefined) return;

  const reference = await engine.solutions.newRunner();
  const feedback = engine.newFeedback();
  try {
    for (const check of engine.checks) {
      const verdict = await engine.runCheck(check, reference, feedback);
      if (verdict !== "passed")
        throw new BrokenAssignment(`The reference fails its own check ${check.id}: ${verdict.message}`);
    }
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

/** Such as "specs/lab1/sum.spec.ts:12", if the error's stack passes through that file. */
export function placeInStack(error: unknown, file: string): string | undefined {
  const stack = String((Object(error) as Error).stack);
  const afterName = stack.split(path.basename(file)).at(1) ?? "";
  const line = /^:(\d+)/.exec(afterName)?.[1];
  return line && `${file}:${line}`;
}
