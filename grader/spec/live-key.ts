import type { Signature } from "../assignment/signature";
import { messageOf } from "../common/faults";
import type { Accepted, AnswerKey, CheckOfCases, Suspect, Witness } from "./answer-key";
import { answerTo, mistakeAbout } from "./calls";
import { drawsFromTypes } from "./cases";
import { askEach, type Question, type Reply, replyIn } from "./diagnosis/question";
import { whyNotComparable } from "./comparable";
import { mistakeIn } from "./explain";
import { type Session, settleWait, type WrongVersion } from "./host";
import { intTooLargeForJava } from "./int-range";
import { Mistake } from "./mistake";
import { hasThrown } from "./throwing";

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
    return check.question.calls.map((_, index) => solutions.map((answers) => answers[index]));
  }

  async suspectsFor(required: Signature): Promise<Suspect[]> {
    const versions = await this.programs.wrongVersionsOf(required);
    return versions.map((version) => ({
      hint: version.misconception.hint,
      repliesTo: (question) =>
        version
          .inSession((session) => repliesOf({ ...question, signature: version.signature }, session))
          .catch((error: unknown) => {
            this.programs.warn(`${version.misconception.path} gives no hint: ${messageOf(error)}`);
            return undefined;
          }),
    }));
  }

  private reference(purpose: string): Witness {
    return {
      // A body may well ask what the reference cannot answer, if it passes on a student's wrong result.
      repliesTo: (question) =>
        this.programs
          .withSolution(undefined, purpose, (session) => repliesOf(question, session))
          .catch(() => undefined),
    };
  }

  private answersOf(alternative: string | undefined, check: CheckOfCases): Promise<Accepted> {
    return this.programs
      .withSolution(alternative, check.id, (session) => answersIn(session, check))
      .catch((error: unknown) => {
        if (!(error instanceof Mistake)) throw error;
        const who = alternative ? `the alternative "${alternative}"` : "the reference";
        const advice = drawsFromTypes(check.options)
          ? " If the handout rules that case out, say what to draw with `given`."
          : "";
        throw new Error(`in ${who}, ${error.message}${advice}`, { cause: error });
      });
  }
}

async function answersIn(
  session: Session,
  { question, options, isOneByOne }: CheckOfCases,
): Promise<Accepted> {
  const { signature, calls, watch } = question;
  const singles = isOneByOne ? await askEach(question, session) : undefined;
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

async function repliesOf(question: Question, session: Session): Promise<Reply[]> {
  const { calls, watch, signature } = question;
  return (await askEach(question, session)).map((observed, index) => {
    if (!observed.loading && ["returned", "threw", "starved"].includes(observed.outcome))
      return replyIn(settleWait(observed, false), 0, calls[index], watch);
    // Without its arguments, which may be a hidden check's.
    throw mistakeIn(observed, { signature, text: signature.name }, session);
  });
}
