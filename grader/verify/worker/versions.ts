import type { Signature } from "../../types/signature";
import { guestSeed } from "../../grading/exam";
import type { ProgramRunner } from "../../runner/program-runner";
import type { CompiledVersion } from "../../runner/misconceptions";
import { inCheck } from "../../results/rejection";
import { mistakeIn } from "../../failures/explain";
import type { DeclaredCheck, Observed, Session } from "../../runner/session";
import type { Outcome } from "../trial";
import { firstFailure, PASSED } from "./outcome";
import { overheard, withVersionInPlace } from "./sessions";

const RAN_WELL: Observed["outcome"][] = ["returned", "threw", "paused", "input-exhausted"];

const methodsOfCheck = new WeakMap<DeclaredCheck, Promise<Set<Signature>>>();

/** It takes every check of its method, and not just one that catches it: it may be asked for a hint in any. */
export async function tryInPlace(
  version: CompiledVersion,
  reference: ProgramRunner,
  checks: readonly DeclaredCheck[],
  seed: number,
): Promise<Outcome> {
  let caught: Outcome | undefined;
  for (const check of checks) {
    if (!(await methodsOf(check, reference, seed)).has(version.standsFor)) continue;
    const outcome = await takeCheck(check, version, reference, guestSeed(seed, check));
    if (outcome.kind === "fault" || outcome.kind === "unusable") return outcome;
    if (outcome.kind === "failed" && check.points > 0) caught ??= outcome;
  }
  return caught ?? PASSED;
}

function methodsOf(check: DeclaredCheck, reference: ProgramRunner, seed: number): Promise<Set<Signature>> {
  const listen = async (session: Session): Promise<Set<Signature>> => {
    const methods = new Set<Signature>();
    await check.run(overheard(session, (_, signature) => methods.add(signature)));
    return methods;
  };
  if (!methodsOfCheck.has(check)) methodsOfCheck.set(check, reference.inTurn(guestSeed(seed, check), listen));
  return methodsOfCheck.get(check)!;
}

async function takeCheck(
  check: DeclaredCheck,
  version: CompiledVersion,
  reference: ProgramRunner,
  seed: number,
): Promise<Outcome> {
  let trouble: string | undefined;
  const run = (wrong: Session): Promise<void> => {
    // A check that hit a limit in a hurry is run again, and only that run counts.
    trouble = undefined;
    const watched = overheard(wrong, (observed, signature) => {
      if (observed.loading || !RAN_WELL.includes(observed.outcome))
        trouble ??= mistakeIn(observed, { signature, text: signature.name }, wrong).message;
    });
    return reference.inTurn(seed, (right) => check.run(withVersionInPlace(right, watched, version)));
  };
  const outcome = await firstFailure([check], () => version.runner.inTurn(seed, run));
  return trouble === undefined ? outcome : { kind: "unusable", message: inCheck(check.id) + trouble };
}
