import { messageOf } from "../../common/faults";
import { deriveSeed } from "../../common/hash";
import { mistakeIn } from "../../failures/explain";
import { Mistake } from "../../failures/mistake";
import { resolveEndOfInput, type Session } from "../../runner/session";
import type { Solutions } from "../../runner/solutions";
import type { Signature } from "../../types/signature";
import type { Throws } from "../api";
import { callOneByOne, type CallOutput, type CallSet, outputIn } from "../call-set";
import { generatesFromTypes } from "../cases/generate";
import { hasThrown } from "../exceptions";
import type { Sequence } from "../sequences/sequence";
import type {
  Accepted,
  AnswerKey,
  CheckOfCases,
  CheckOfSequences,
  Variant,
  WrongVariant,
} from "./answer-key";
import { screen } from "./screen";
import { Accident, solutionAnswer } from "./solution-answer";

/** Gets its answers by running the reference, the alternatives and the misconceptions. */
export class LiveKey implements AnswerKey {
  readonly references = [this.reference("reference"), this.reference("reference again")] as const;

  constructor(
    private readonly solutions: Solutions,
    private readonly seed: number,
    private readonly warn: (message: string) => void,
  ) {}

  async answersTo(check: CheckOfCases): Promise<Accepted[]> {
    const { callSet, options } = check;
    let usable = callSet.calls;
    let answers = await this.answersOf(undefined, check, usable);
    if (answers instanceof Accident && answers.call.isGenerated) {
      const screened = await screen(callSet, await this.solutions.quickRunner(), this.seed);
      const works = (index: number): boolean =>
        screened[index] !== undefined && !(screened[index] instanceof Accident);
      usable = usable.filter(({ isGenerated }, index) => !isGenerated || works(index));
      if (usable.length > 0) answers = await this.answersOf(undefined, check, usable);
    }
    // An unfinished reference would give the points to unfinished submissions.
    const alwaysThrows = Array.isArray(answers) && answers.every((answer) => answer?.thrown);
    if (alwaysThrows && usable.some(({ isGenerated }) => isGenerated))
      throw new Error(
        `in the reference, ${callSet.signature.name} throws on every case. If that is meant, name the exception in \`throws\`.`,
      );
    const { alsoAccept = [] } = options;
    const others = await Promise.all(alsoAccept.map((name) => this.answersOf(name, check, usable)));
    const solutions = [answers, ...others].map((each, index) => {
      if (each instanceof Accident) throw faultIn(alsoAccept[index - 1], each.mistake, check);
      return each;
    });
    return callSet.calls.map((call) =>
      usable.includes(call) ? solutions.map((each) => each[usable.indexOf(call)]) : [],
    );
  }

  sequencesFor(check: CheckOfSequences): Promise<Sequence[]> {
    return check.generate(this.solutions).catch((error: unknown) => {
      throw error instanceof Mistake ? faultIn(undefined, error) : error;
    });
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

  private answersOf(
    alternative: string | undefined,
    check: CheckOfCases,
    calls: CallSet["calls"],
  ): Promise<Accepted | Accident> {
    const callSet = { ...check.callSet, calls };
    return this.withSolution(alternative, check.id, (session) =>
      answersIn(session, callSet, check.options.throws),
    ).catch((error: unknown) => {
      throw error instanceof Mistake ? faultIn(alternative, error, check) : error;
    });
  }
}

function faultIn(alternative: string | undefined, mistake: Mistake, check?: CheckOfCases): Error {
  const who = alternative ? `the alternative "${alternative}"` : "the reference";
  const advice =
    check && generatesFromTypes(check.options)
      ? " If the handout excludes that case, use `given` to say which cases to generate."
      : "";
  return new Error(`in ${who}, ${mistake.message}${advice}`, { cause: mistake });
}

/** Stops at the first accident. */
async function answersIn(
  session: Session,
  callSet: CallSet,
  throws: Throws | undefined,
): Promise<Accepted | Accident> {
  const answers: Accepted = [];
  for (const [index, observed] of (await callOneByOne(callSet, session)).entries()) {
    const isExpected = throws && hasThrown(throws, observed, session.program);
    const answer = isExpected ? undefined : solutionAnswer(callSet.calls[index], observed, session);
    if (answer instanceof Accident) return answer;
    answers.push(answer);
  }
  return answers;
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
