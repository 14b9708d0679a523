import { deriveSeed } from "../../common/hash";
import { once } from "../../common/once";
import { count } from "../../common/words";
import type { Call } from "../../failures/call";
import { Mistake } from "../../failures/mistake";
import { asBatch, type Observed, resolveEndOfInput, type Session } from "../../runner/session";
import { endsGuest } from "../../sandbox/protocol";
import type { Signature } from "../../types/signature";
import type { CaseOptions, Method, SeenCall } from "../api";
import { callInOneBatch, callOneByOne, type CallSet, type JudgedCalls, outputIn } from "../call-set";
import { type Answer, answerTo, succeeds, type Thrown } from "../calls";
import type { CheckContext } from "../check";
import {
  exceptionIn,
  expectException,
  failForMissingException,
  hasThrown,
  matchesException,
} from "../exceptions";
import type { Trace } from "../trace";
import { type CompareOptions, compareOptionsOf } from "./compare-options";
import { asSeenCall, expectAccepted, expectRule } from "./expect-answer";
import { casesFor } from "./generate";
import { judgedAgainst, judgedByRule } from "./judged-calls";

/** With partial credit, we give up after this many cases have ended their guest. Each may cost a whole time limit. */
const MAX_ENDED_GUESTS = 3;

/** What the reference and the accepted alternatives do on one case. A check with a rule does not run them. */
interface Expected {
  answers: Answer[];
  /** One of them throws the exception that the check names in `throws`. */
  mayThrow: boolean;
  /** What the reference throws on purpose, if the check does not name that. */
  thrown?: Thrown;
}

/** The cases that the reference can answer. */
interface Cases {
  callSet: CallSet;
  expected: Expected[];
}

/** A check that calls one method on many cases. All students share its cases and their expected answers. */
export class CaseCheck {
  readonly callSet: CallSet;
  private readonly comparison: CompareOptions;

  constructor(
    readonly id: string,
    signature: Signature,
    readonly options: CaseOptions<Method>,
    private readonly context: CheckContext,
  ) {
    const { rule, draw } = options;
    const cases = casesFor(signature, options, deriveSeed(context.seed, id, "cases"), context.assignment);
    this.comparison = compareOptionsOf(cases[0], options, context.assignment);
    const { aspects } = this.comparison;
    const calls = cases.map((call) => ({ ...call, draw, printsArguments: aspects.includes("arguments") }));
    const watch = {
      value: signature.returns.kind !== "void",
      argsAfter: aspects.includes("arguments") || rule !== undefined,
      output: aspects.includes("printed"),
      files: aspects.includes("files") || undefined,
    };
    this.callSet = { signature, calls, watch };
  }

  async run(session: Session, trace: Trace): Promise<void> {
    trace.methods.add(this.callSet.signature);
    const cases = await this.cases();
    const { callSet, expected } = cases;
    const { calls, watch } = callSet;
    const observations = await this.observe(cases, session);
    const batch = asBatch(observations.filter((_, index) => !expected[index].mayThrow));
    trace.judged = this.judgedCalls(cases, batch);

    const mistakes: Mistake[] = [];
    for (const [index, observed] of observations.entries()) {
      const call = calls[index];
      const judge = (seen: Observed): void => this.expectCase(call, seen, expected[index], batch, session);
      try {
        judge(observed);
      } catch (error) {
        if (!(error instanceof Mistake)) throw error;
        const earlier = call.setup ? [] : calls.slice(0, index);
        const passes = (seen: Observed): boolean => succeeds(() => judge(seen));
        const mistake = error.with({ origin: { failing: { call, earlier, watch, passes } } });
        if (!this.options.partialCredit) throw mistake;
        mistakes.push(mistake);
      }
    }
    if (mistakes.length > 0) throw withPartialCredit(mistakes, observations.length, calls.length);
  }

  private readonly cases = once(async (): Promise<Cases> => {
    const { callSet } = this;
    if (this.options.rule)
      return { callSet, expected: callSet.calls.map(() => ({ answers: [], mayThrow: false })) };
    const accepted = await this.context.key.answersTo(this);
    const expected = accepted
      .filter((answers) => answers.length > 0)
      .map((answers) => ({
        answers: answers.filter((answer) => answer !== undefined).filter(({ thrown }) => !thrown),
        mayThrow: answers.some((answer) => !answer || answer.thrown),
        thrown: answers.find((answer) => answer?.thrown)?.thrown,
      }));
    return {
      callSet: { ...callSet, calls: callSet.calls.filter((_, at) => accepted[at].length > 0) },
      expected,
    };
  });

  /** One observation for each case. There are fewer if a failure kept the later cases from running. */
  private async observe({ callSet, expected }: Cases, session: Session): Promise<Observed[]> {
    // A batch is faster, but its cases cannot have their own setup, and it stops at the first exception.
    const needsSingles =
      callSet.calls[0].setup !== undefined ||
      this.options.partialCredit ||
      expected.some(({ mayThrow }) => mayThrow);
    if (!needsSingles) return callInOneBatch(callSet, session);
    const maxEndedGuests = this.options.partialCredit ? MAX_ENDED_GUESTS : 1;
    const observations = await callWithRestarts(callSet, maxEndedGuests, session);
    return observations.map((observed, index) => {
      const readsToEnd = expected[index].answers.some(({ ranOut }) => ranOut);
      return resolveEndOfInput(observed, readsToEnd);
    });
  }

  /** Throws a Mistake if this case fails. `batch` has the results of all the cases, for a rule's `everyCall`. */
  private expectCase(
    call: Call,
    observed: Observed,
    { answers, mayThrow, thrown }: Expected,
    batch: Observed,
    session: Session,
  ): void {
    const { program } = session;
    const { rule, throws } = this.options;
    if (thrown) {
      if (answers.length === 0) return expectException(call, observed, thrown, session);
      if (matchesException(thrown, observed, program)) return;
    } else if (throws && mayThrow) {
      if (hasThrown(throws, observed, program)) return;
      if (answers.length === 0)
        failForMissingException(call, observed, exceptionIn(throws, program), session);
    }
    const answer = answerTo(call, observed, session);
    if (rule) expectRule(call, answer, rule, () => this.seenCalls(batch), program);
    else expectAccepted(call, answer, answers, this.comparison, program);
  }

  private seenCalls(batch: Observed): SeenCall<Method>[] {
    const { calls, watch } = this.callSet;
    return calls.flatMap((call, index) => {
      const output = outputIn(batch, index, call, watch);
      return output === "invalid" ? [] : [asSeenCall(call, output)];
    });
  }

  /** Leaves out the cases that may throw, since a misconception that throws matches any answer. */
  private judgedCalls({ callSet, expected }: Cases, batch: Observed): JudgedCalls | undefined {
    const { comparison, options } = this;
    if (options.rule) return judgedByRule(options.rule, { ...callSet, observed: batch }, comparison);
    const calls = callSet.calls.filter((_, index) => !expected[index].mayThrow);
    if (calls.length === 0) return undefined;
    const accepted = expected.filter(({ mayThrow }) => !mayThrow).map(({ answers }) => answers);
    return judgedAgainst(accepted, { ...callSet, calls, observed: batch }, comparison);
  }
}

/** Makes the calls one by one. When a call ends the guest, the remaining calls go to a new one. */
async function callWithRestarts(
  callSet: CallSet,
  maxEndedGuests: number,
  session: Session,
): Promise<Observed[]> {
  const done: Observed[] = [];
  for (let endedGuests = 1; ; endedGuests++) {
    const more = await callOneByOne({ ...callSet, calls: callSet.calls.slice(done.length) }, session);
    const last = more.findIndex(endsGuest);
    if (last < 0 || more[last].loading) return [...done, ...more];
    done.push(...more.slice(0, last + 1));
    if (endedGuests === maxEndedGuests || !(await session.recover())) return done;
  }
}

/** Reports the smallest failing case, and how many of the cases passed. */
function withPartialCredit(mistakes: Mistake[], tried: number, total: number): Mistake {
  const [smallest] = mistakes;
  const passed = tried - mistakes.length;
  if (passed === 0 && smallest.origin.wasNotCalled) return smallest;
  const untried =
    tried < total
      ? ` After ${MAX_ENDED_GUESTS} cases had stopped the program, the last ${total - tried} were not tried.`
      : "";
  return smallest
    .withLine(`It is right in ${passed} of ${count(total, "case")}.${untried}`)
    .with({ share: passed / total });
}
