import { stripVTControlCharacters } from "node:util";
import type { PreparedCheck } from "../../checks/check";
import { CheckFault } from "../../grading/engine";
import { GuestFault } from "../../sandbox/guest";
import type { Verdict } from "../../scoring/score";
import type { Outcome } from "../tasks";

/** Runs the checks in order, until one does not pass. */
export async function firstFailure(
  checks: readonly PreparedCheck[],
  run: (check: PreparedCheck) => Promise<Verdict>,
): Promise<Outcome> {
  try {
    for (const check of checks) {
      const verdict = await run(check);
      if (verdict !== "passed") return { kind: "failed", check: check.id, message: verdict.message };
    }
    return { kind: "passed" };
  } catch (error) {
    // A GuestFault is the machine's, not the spec's. It ends this worker, and the task is tried again in a new one.
    if (!(error instanceof CheckFault) || error.cause instanceof GuestFault) throw error;
    return { kind: "fault", message: stripVTControlCharacters(error.message) };
  }
}
