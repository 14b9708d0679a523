import { messageOf } from "../common/faults";
import { graderError } from "../results/rejection";
import type { CheckInfo, SubmissionResult } from "../results/results";
import { scoreGraded, scoreUngraded, type Verdict } from "../scoring/score";
import { failureFrom } from "../spec/mistake";
import type { Prepared } from "./prepare";

/** Collects what Jest says of one program's checks. */
export class Turn {
  readonly verdicts = new Map<string, Verdict>();
  /** The first error that was not the student's. */
  fault?: { checkId: string; error: unknown };

  record(checkId: string, errors: unknown[]): void {
    const failures = errors.map(failureFrom);
    const blameless = failures.indexOf(undefined);
    if (blameless >= 0) this.fault ??= { checkId, error: errors[blameless] };
    else this.verdicts.set(checkId, failures[0] ?? "passed");
  }

  resultFor(prepared: Prepared, checks: readonly CheckInfo[]): SubmissionResult {
    const { identity } = prepared;
    if ("rejection" in prepared) return scoreUngraded(identity, checks, prepared.rejection);
    if (this.fault) {
      return scoreUngraded(
        identity,
        checks,
        graderError(`in the check ${this.fault.checkId}, ${messageOf(this.fault.error)}`),
      );
    }
    return scoreGraded(identity, checks, this.verdicts);
  }
}
