import { stripVTControlCharacters } from "node:util";
import type { PreparedCheck } from "../../checks/check";
import { CheckFault } from "../../grading/engine";
import { GuestFault } from "../../sandbox/guest";
import type { Verdict } from "../../scoring/score";
import type { TrialResult } from "../tasks";

/** Runs the checks in order, until one does not pass. */
export async function firstFailure(
  checks: readonly PreparedCheck[],
  run: (check: PreparedCheck) => Promise<Verdict>,
): Promise<TrialResult> {
  try {
    for (const check of checks) {
      const verdict = await run(check);
      if (verdict !== "passed") return { kind: "failed", check: check.id, message: verdict.message };
    }
    return { kind: "passed" };
  } catch (error) {
    // A GuestFault is a problem with the machine, not the spec. It ends this worker, and a new one retries the task.
    if (!(error instanceof CheckFault) || error.cause instanceof GuestFault) throw error;
    return { kind: "fault", message: stripVTControlCharacters(error.message) };
  }
}
