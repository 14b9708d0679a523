import type { Signature } from "../assignment/signature";
import { deriveSeed } from "../common/hash";
import { once } from "../common/once";
import type { Program } from "../languages/language";
import type { Cases } from "../sandbox/protocol";
import type { CaseOptions, Method, SeenCall } from "./api";
import { type Answer, answerTo, type Call, expectType, RESULT } from "./calls";
import { casesFor, drawsFromTypes } from "./cases";
import { trialAgainst, trialByRule } from "./diagnosis/case-trial";
import { askEach, type Question, replyIn, type Trial } from "./diagnosis/question";
import type { Host, Observed, Session } from "./host";
import { asSeenCall, expectAccepted, expectRule } from "./judge-answer";
import { Mistake } from "./mistake";
import { type Standard, standardOf } from "./standard";
import { hasThrown } from "./throwing";

/** What the reference and the accepted alternatives make of one case. Under a rule they are not asked. */
export interface Expected {
  answers: Answer[];
  mayThrow: boolean;
  readsToEnd: boolean;
}

/** What a check of cases asks of every student, and how it judges one answer. */
export class CasePlan {
  readonly question: Question;
  readonly wires: Cases;
  readonly isOneByOne: boolean;
  private readonly standard: Standard;

  constructor(
    private readonly id: string,
    signature: Signature,
    readonly options: CaseOptions<Method>,
    private readonly host: Host,
  ) {
    const { rule, draw, throws, partialCredit } = options;
    const cases = casesFor(signature, options, deriveSeed(host.seed, id, "cases"), host.assignment);
    const { aspects } = (this.standard = standardOf(cases[0], options, host.assignment));
    const showing = { draw, printsArguments: aspects.includes("arguments") };
    const watch = {
      value: signature.returns !== "void",
      argsAfter: aspects.includes("arguments") || rule !== undefined,
      output: aspects.includes("printed"),
      files: aspects.includes("files") || undefined,
    };
    this.question = { signature, calls: cases.map((call) => ({ ...call, showing })), watch };
    this.wires = Object.freeze(cases.map(({ wire }) => wire));
    this.isOneByOne = Boolean(cases[0].stage ?? throws ?? partialCredit);
  }

  readonly expected = once(async (): Promise<Expected[]> => {
    const { rule, alsoAccept = [] } = this.options;
    const solutions = await Promise.all(
      (rule ? [] : [undefined, ...alsoAccept]).map((name) => this.answersOf(name)),
    );
    return this.question.calls.map((_, index) => {
      const answers = solutions.flatMap((each) => each[index] ?? []);
      return {
        answers,
        mayThrow: answers.length < solutions.length,
        readsToEnd: answers.some(({ ranOut }) => ranOut),
      };
    });
  });

  /** `whole` has the answers to the other cases too, for a rule that wants to see them. */
  expectRight(call: Call, answer: Answer, { answers }: Expected, whole: Observed, program: Program): void {
    const { calls, watch } = this.question;
    const { rule } = this.options;
    if (!rule) return expectAccepted(call, answer, answers, this.standard, program);
    const everyCall = (): SeenCall<Method>[] =>
      calls.flatMap((each, index) => {
        const reply = replyIn(whole, index, each, watch);
        return reply === "derailed" ? [] : [asSeenCall(each, reply)];
      });
    expectRule(call, answer, rule, everyCall, program);
  }

  /** Of the cases that must return: where a misconception throws, anything matches it. */
  trialOf(expected: readonly Expected[], observed: Observed): Trial | undefined {
    const { question, standard, options } = this;
    if (options.rule) return trialByRule(options.rule, question, observed, standard);
    const returning = expected.filter(({ mayThrow }) => !mayThrow);
    const calls = question.calls.filter((_, index) => !expected[index].mayThrow);
    if (calls.length === 0) return undefined;
    return trialAgainst((index) => returning[index].answers, { ...question, calls }, observed, standard);
  }

  /** Undefined where it throws as expected. */
  private answersOf(alternative: string | undefined): Promise<(Answer | undefined)[]> {
    const { question, options } = this;
    const { signature, calls, watch } = question;
    const answersIn = async (session: Session): Promise<(Answer | undefined)[]> => {
      const singles = this.isOneByOne ? await askEach(question, session) : undefined;
      const batch = singles ? undefined : await session.call(signature, this.wires, watch);
      return calls.map((call, index) => {
        const observed = batch ?? singles![index];
        if (options.throws && hasThrown(options.throws, observed, session.program)) return undefined;
        const answer = answerTo(call, batch ? index : 0, observed, session);
        expectType(call, RESULT, answer.returned, signature.returns, session.program);
        return answer;
      });
    };
    return this.host.withSolution(alternative, this.id, answersIn).catch((error: unknown) => {
      if (!(error instanceof Mistake)) throw error;
      const who = alternative ? `the alternative "${alternative}"` : "the reference";
      const advice = drawsFromTypes(options)
        ? " If the handout rules that case out, say what to draw with `given`."
        : "";
      throw new Error(`in ${who}, ${error.message}${advice}`, { cause: error });
    });
  }
}
