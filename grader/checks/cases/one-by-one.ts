// For checks in which each case needs a request of its own: to have its own input, or to go on after an exception.

import { count } from "../../common/words";
import { Mistake } from "../../failures/mistake";
import { asBatch, type Observed, type Session, resolveEndOfInput } from "../../runner/session";
import { endsGuest } from "../../sandbox/protocol";
import { showBriefly } from "../../types/show";
import { callOneByOne } from "../call-set";
import { answerTo, type Call, mistakeAbout } from "../calls";
import { exceptionIn, hasThrown, withExceptionDue } from "../exceptions";
import type { CheckRun } from "../trace";
import type { CasePlan, Expected } from "./plan";

/** Each may cost a whole time limit. */
const MOST_ENDINGS = 3;

export function oneByOne(plan: CasePlan): CheckRun {
  const { signature, calls } = plan.callSet;
  return async (session, trace) => {
    trace.methods.add(signature);
    const expected = await plan.expected();
    const singles = (await observe(plan, session)).map((each, index) =>
      resolveEndOfInput(each, expected[index].readsToEnd),
    );
    const whole = asBatch(singles.filter((_, index) => !expected[index].mayThrow));
    trace.judged = plan.judgedCalls(expected, whole);

    const mistakes: Mistake[] = [];
    for (const [index, observed] of singles.entries()) {
      const judge = (seen: Observed): void =>
        expectCase(calls[index], seen, expected[index], whole, plan, session);
      try {
        judge(observed);
      } catch (thrown) {
        const error = plan.failedAt(index, thrown, judge);
        if (!(error instanceof Mistake) || !plan.options.partialCredit) throw error;
        mistakes.push(error);
      }
    }
    if (mistakes.length > 0) throw withCredit(mistakes, singles.length, calls.length);
  };
}

/** Fewer than the cases, where too many have ended their guests. */
async function observe({ callSet, options }: CasePlan, session: Session): Promise<Observed[]> {
  const singles: Observed[] = [];
  for (let endings = 1; ; endings++) {
    const more = await callOneByOne({ ...callSet, calls: callSet.calls.slice(singles.length) }, session);
    const last = more.findIndex(endsGuest);
    if (last < 0 || more[last].loading) return [...singles, ...more];
    singles.push(...more.slice(0, last + 1));
    if (!options.partialCredit || endings === MOST_ENDINGS || !(await session.recover())) return singles;
  }
}

function expectCase(
  call: Call,
  observed: Observed,
  expected: Expected,
  whole: Observed,
  plan: CasePlan,
  session: Session,
): void {
  const { program } = session;
  const throws = expected.mayThrow ? plan.options.throws : undefined;
  if (throws && hasThrown(throws, observed, program)) return;
  if (!throws || expected.answers.length > 0)
    return plan.expectRight(call, answerTo(call, 0, observed, session), expected, whole, program);

  try {
    const { returned, printed } = answerTo(call, 0, observed, session);
    const instead = call.signature.returns.kind === "void" ? "returns" : `returns ${showBriefly(returned)}`;
    throw mistakeAbout(
      { ...call, shouldThrow: true },
      `it should throw ${exceptionIn(throws, program)}, but ${instead}.`,
      program,
      {
        printed,
      },
    );
  } catch (error) {
    throw withExceptionDue(error, observed, throws, program);
  }
}

function withCredit(mistakes: Mistake[], tried: number, cases: number): Mistake {
  const [smallest] = mistakes;
  const right = tried - mistakes.length;
  if (right === 0 && smallest.diagnostics.wasNotCalled) return smallest;
  const untried =
    tried < cases
      ? ` After ${MOST_ENDINGS} that it did not survive, the last ${cases - tried} were not tried.`
      : "";
  const tally = `It is right in ${right} of ${count(cases, "case")}.${untried}`;
  return new Mistake(`${smallest.message}\n${tally}`, smallest.evidence, {
    ...smallest.diagnostics,
    share: right / cases,
  });
}
