import { messageOf } from "../../common/faults";
import { deriveSeed } from "../../common/hash";
import { mistakeIn } from "../../failures/explain";
import { Mistake } from "../../failures/mistake";
import { resolveEndOfInput, type Session } from "../../runner/session";
import type { Solutions } from "../../runner/solutions";
import type { Signature } from "../../types/signature";
import { callInOneBatch, callOneByOne, type CallOutput, type CallSet, outputIn } from "../call-set";
import { answerTo, mistakeAbout } from "../calls";
import { generatesFromTypes } from "../cases/generate";
import { intTooLargeForJava } from "../cases/int-range";
import { hasThrown } from "../exceptions";
import type { Accepted, AnswerKey, CheckOfCases, Variant, WrongVariant } from "./answer-key";
import { whyNotComparable } from "./comparable";

/** Gets its answers by running the reference, the alternatives and the misconceptions. */
export class LiveKey implements AnswerKey {
  readonly references = [this.reference("reference"), this.reference("reference again")] as const;

  constructor(
    private readonly solutions: Solutions,
    private readonly seed: number,
    private readonly warn: (message: string) => void,
  ) {}

  async answersTo(check: CheckOfCases): Promise<Accepted[]> {
    const { alsoAccept = [] } = check.options;
    const solutions = await Promise.all(
      [undefined, ...alsoAccept].map((name) => this.answersOf(name, check)),
    );
    return check.callSet.calls.map((_, index) => solutions.map((answers) => answers[index]));
  }

  async wrongVariantsOf(required: Signature): Promise<WrongVariant[]> {
    const versions = (await this.solutions.wrongVersions()).filter((each) => each.required === required);
    return versions.map((version) => ({
      hint: version.misconception.hint,
      outputsFor: (callSet) =>
        version.runner
          .inSession(deriveSeed(this.seed, "misconception"), (session) =>
            outputsOf({ ...callSet, signature: version.signature }, session),
          )
          .catch((error: unknown) => {
            this.warn(`${version.misconception.path} gives no hint: ${messageOf(error)}`);
            return undefined;
          }),
    }));
  }

  private reference(purpose: string): Variant {
    return {
      // The reference may fail on a call whose arguments came from a student's wrong result.
      outputsFor: (callSet) =>
        this.withSolution(undefined, purpose, (session) => outputsOf(callSet, session)).catch(
          () => undefined,
        ),
    };
  }

  private async withSolution<T>(
    alternative: string | undefined,
    purpose: string,
    work: (session: Session) => Promise<T>,
  ): Promise<T> {
    const runner = await this.solutions.runner(alternative);
    // The seed differs from the students', so that a random reference cannot look deterministic.
    return runner.inSession(deriveSeed(this.seed, purpose, "solution"), work);
  }

  private answersOf(alternative: string | undefined, check: CheckOfCases): Promise<Accepted> {
    return this.withSolution(alternative, check.id, (session) => answersIn(session, check)).catch(
      (error: unknown) => {
        if (!(error instanceof Mistake)) throw error;
        const who = alternative ? `the alternative "${alternative}"` : "the reference";
        const advice = generatesFromTypes(check.options)
          ? " If the handout excludes that case, use `given` to say which cases to generate."
          : "";
        throw new Error(`in ${who}, ${error.message}${advice}`, { cause: error });
      },
    );
  }
}

async function answersIn(
  session: Session,
  { callSet, options, isOneByOne }: CheckOfCases,
): Promise<Accepted> {
  const observations = await (isOneByOne ? callOneByOne : callInOneBatch)(callSet, session);
  return observations.map((observed, index) => {
    const call = callSet.calls[index];
    if (options.throws && hasThrown(options.throws, observed, session.program)) return undefined;
    const answer = answerTo(call, observed, session);
    const problem = whyNotComparable(call, answer);
    if (problem) throw mistakeAbout(call, problem, session.program);
    return { ...answer, intTooLargeForJava: intTooLargeForJava(call, answer, session.program) };
  });
}

async function outputsOf(callSet: CallSet, session: Session): Promise<CallOutput[]> {
  const { calls, watch, signature } = callSet;
  return (await callOneByOne(callSet, session)).map((observed, index) => {
    if (!observed.loading && ["returned", "threw", "input-exhausted"].includes(observed.outcome))
      return outputIn(resolveEndOfInput(observed, false), 0, calls[index], watch);
    // The message leaves out the arguments, since they may come from a hidden check.
    throw mistakeIn(observed, { signature, text: signature.name }, session);
  });
}
