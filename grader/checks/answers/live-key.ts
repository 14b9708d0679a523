import type { Signature } from "../../types/signature";
import { messageOf } from "../../common/faults";
import type { Accepted, AnswerKey, CheckOfCases, WrongVariant, Variant } from "./answer-key";
import { answerTo, mistakeAbout } from "../calls";
import { generatesFromTypes } from "../cases/generate";
import { callOneByOne, type CallSet, type CallOutput, outputIn } from "../call-set";
import { whyNotComparable } from "./comparable";
import { mistakeIn } from "../../failures/explain";
import { type Session, settleWait, type WrongVersion } from "../../runner/session";
import { intTooLargeForJava } from "../cases/int-range";
import { Mistake } from "../../failures/mistake";
import { hasThrown } from "../exceptions";

/** An instructor's programs, each in a guest. */
export interface Programs {
  /** Lends a session with the reference, or with one of its alternatives. */
  withSolution<T>(
    alternative: string | undefined,
    purpose: string,
    work: (session: Session) => Promise<T>,
  ): Promise<T>;
  wrongVersionsOf(required: Signature): Promise<WrongVersion[]>;
  warn(message: string): void;
}

/** Gets its answers by running the reference, the alternatives and the misconceptions. */
export class LiveKey implements AnswerKey {
  readonly references = [this.reference("reference"), this.reference("reference again")] as const;

  constructor(private readonly programs: Programs) {}

  async answersTo(check: CheckOfCases): Promise<Accepted[]> {
    const { alsoAccept = [] } = check.options;
    const solutions = await Promise.all(
      [undefined, ...alsoAccept].map((name) => this.answersOf(name, check)),
    );
    return check.callSet.calls.map((_, index) => solutions.map((answers) => answers[index]));
  }

  async wrongVariantsOf(required: Signature): Promise<WrongVariant[]> {
    const versions = await this.programs.wrongVersionsOf(required);
    return versions.map((version) => ({
      hint: version.misconception.hint,
      outputsFor: (callSet) =>
        version
          .inSession((session) => outputsOf({ ...callSet, signature: version.signature }, session))
          .catch((error: unknown) => {
            this.programs.warn(`${version.misconception.path} gives no hint: ${messageOf(error)}`);
            return undefined;
          }),
    }));
  }

  private reference(purpose: string): Variant {
    return {
      // A body may well ask what the reference cannot answer, if it passes on a student's wrong result.
      outputsFor: (callSet) =>
        this.programs
          .withSolution(undefined, purpose, (session) => outputsOf(callSet, session))
          .catch(() => undefined),
    };
  }

  private answersOf(alternative: string | undefined, check: CheckOfCases): Promise<Accepted> {
    return this.programs
      .withSolution(alternative, check.id, (session) => answersIn(session, check))
      .catch((error: unknown) => {
        if (!(error instanceof Mistake)) throw error;
        const who = alternative ? `the alternative "${alternative}"` : "the reference";
        const advice = generatesFromTypes(check.options)
          ? " If the handout rules that case out, say what to draw with `given`."
          : "";
        throw new Error(`in ${who}, ${error.message}${advice}`, { cause: error });
      });
  }
}

async function answersIn(
  session: Session,
  { callSet, options, isOneByOne }: CheckOfCases,
): Promise<Accepted> {
  const { signature, calls, watch } = callSet;
  const singles = isOneByOne ? await callOneByOne(callSet, session) : undefined;
  const wires = calls.map(({ wire }) => wire);
  const batch = singles ? undefined : await session.call(signature, wires, watch);
  return calls.map((call, index) => {
    const observed = batch ?? singles![index];
    if (options.throws && hasThrown(options.throws, observed, session.program)) return undefined;
    const answer = answerTo(call, batch ? index : 0, observed, session);
    const problem = whyNotComparable(call, answer);
    if (problem) throw mistakeAbout(call, problem, session.program, {});
    return { ...answer, intTooLargeForJava: intTooLargeForJava(call, answer, session.program) };
  });
}

async function outputsOf(callSet: CallSet, session: Session): Promise<CallOutput[]> {
  const { calls, watch, signature } = callSet;
  return (await callOneByOne(callSet, session)).map((observed, index) => {
    if (!observed.loading && ["returned", "threw", "input-exhausted"].includes(observed.outcome))
      return outputIn(settleWait(observed, false), 0, calls[index], watch);
    // Without its arguments, which may be a hidden check's.
    throw mistakeIn(observed, { signature, text: signature.name }, session);
  });
}
