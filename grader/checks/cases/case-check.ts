import type { Observed } from "../../runner/session";
import type { Signature } from "../../types/signature";
import type { CaseOptions, Method } from "../api";
import { answerTo } from "../calls";
import type { CheckContext } from "../check";
import type { CheckRun } from "../trace";
import { oneByOne } from "./one-by-one";
import { CasePlan } from "./plan";

/** A check that calls one method on many cases. The cases and the right answers are worked out once. */
export function caseCheck(
  id: string,
  signature: Signature,
  options: CaseOptions<Method>,
  context: CheckContext,
): CheckRun {
  const plan = new CasePlan(id, signature, options, context);
  return plan.isOneByOne ? oneByOne(plan) : inOneBatch(plan);
}

/** The quick way, which stops at the first case that does not return. */
function inOneBatch(plan: CasePlan): CheckRun {
  const { signature, calls, watch } = plan.callSet;
  return async (session, trace) => {
    trace.methods.add(signature);
    const expected = await plan.expected();
    const observed = await session.call(signature, plan.wires, watch);
    trace.judged = plan.judgedCalls(expected, observed);

    calls.forEach((call, index) => {
      const judge = (seen: Observed, at: number): void =>
        plan.expectRight(call, answerTo(call, at, seen, session), expected[index], observed, session.program);
      try {
        judge(observed, index);
      } catch (error) {
        throw plan.failedAt(index, error, (seen) => judge(seen, 0));
      }
    });
  };
}
