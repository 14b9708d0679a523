import type { PreparedCheck } from "../../checks/check";
import { newTrace } from "../../checks/trace";
import { mistakeIn } from "../../failures/explain";
import { verdictOf } from "../../grading/engine";
import { inCheck } from "../../results/rejection";
import type { WrongVersion } from "../../runner/misconceptions";
import type { ProgramRunner } from "../../runner/program-runner";
import type { Observed, Session } from "../../runner/session";
import type { Signature } from "../../types/signature";
import type { TrialResult } from "../tasks";
import { firstFailure } from "./first-failure";
import { withListener, withVersionInPlace } from "./sessions";

const NORMAL_ENDINGS: Observed["outcome"][] = ["returned", "threw", "paused", "input-exhausted"];

const methodsByCheck = new WeakMap<PreparedCheck, Promise<Set<Signature>>>();

/** Runs every check that calls the version's method, even after one has failed, since any of them may need its hint. */
export async function tryInPlace(
  version: WrongVersion,
  reference: ProgramRunner,
  checks: readonly PreparedCheck[],
): Promise<TrialResult> {
  let firstFailed: TrialResult | undefined;
  for (const check of checks) {
    if (!(await methodsCalledBy(check, reference)).has(version.required)) continue;
    const result = await runWithVersion(check, version, reference);
    if (result.kind === "fault" || result.kind === "unusable") return result;
    if (result.kind === "failed" && check.points > 0) firstFailed ??= result;
  }
  return firstFailed ?? { kind: "passed" };
}

export function methodsCalledBy(check: PreparedCheck, reference: ProgramRunner): Promise<Set<Signature>> {
  const run = async (session: Session): Promise<Set<Signature>> => {
    const trace = newTrace();
    await check.run(session, trace);
    return trace.methods;
  };
  if (!methodsByCheck.has(check)) methodsByCheck.set(check, reference.inSession(check.guestSeed, run));
  return methodsByCheck.get(check)!;
}

async function runWithVersion(
  check: PreparedCheck,
  version: WrongVersion,
  reference: ProgramRunner,
): Promise<TrialResult> {
  let problem: string | undefined;
  const running = version.runner.inSession(check.guestSeed, (session) => {
    // A check may be run again after it has hit a limit, and only the last run counts.
    problem = undefined;
    const wrong = withListener(session, (observed, signature) => {
      if (observed.loading || !NORMAL_ENDINGS.includes(observed.outcome))
        problem ??= mistakeIn(observed, { signature, text: signature.name }, session).message;
    });
    return reference.inSession(check.guestSeed, (right) =>
      check.run(withVersionInPlace(right, wrong, version), newTrace()),
    );
  });
  const result = await firstFailure([check], () => verdictOf(check, running));
  return problem === undefined ? result : { kind: "unusable", message: inCheck(check.id) + problem };
}
