import { stripVTControlCharacters } from "node:util";
import { messageOf } from "../../common/faults";
import { inCheck } from "../../results/rejection";
import { GuestFault } from "../../sandbox/guest";
import type { DeclaredCheck } from "../../runner/session";
import { failureFrom } from "../../failures/mistake";
import type { Outcome } from "../trial";

export const PASSED: Outcome = { kind: "passed" };

/** Takes the checks in order, until one does not pass. */
export async function firstFailure(
  checks: readonly DeclaredCheck[],
  take: (check: DeclaredCheck) => Promise<void>,
): Promise<Outcome> {
  for (const check of checks) {
    try {
      await take(check);
    } catch (error) {
      // The machine's doing, and not the spec's. The trial gets another try, in a new worker.
      if (error instanceof GuestFault) throw error;
      const failure = failureFrom(error);
      if (failure) return { kind: "failed", check: check.id, message: failure.message };
      return { kind: "fault", message: inCheck(check.id) + stripVTControlCharacters(messageOf(error)) };
    }
  }
  return PASSED;
}
