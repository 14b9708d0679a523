import { deriveSeed } from "../../common/hash";
import { once } from "../../common/once";
import { Mistake } from "../../failures/mistake";
import type { Program } from "../../languages/language";
import type { Observed } from "../../runner/session";
import type { Cases } from "../../sandbox/protocol";
import type { Signature } from "../../types/signature";
import type { CaseOptions, Method, SeenCall } from "../api";
import { type CallSet, type JudgedCalls, outputIn } from "../call-set";
import type { Answer, Call } from "../calls";
import type { CheckContext } from "../check";
import { type CompareOptions, compareOptionsOf } from "./compare-options";
import { asSeenCall, expectAccepted, expectRule } from "./expect-answer";
import { casesFor } from "./generate";
import { judgedAgainst, judgedByRule } from "./judged-calls";

/** What the reference and the accepted alternatives make of one case. Under a rule they are not asked. */
export interface Expected {
  answers: Answer[];
  mayThrow: boolean;
  readsToEnd: boolean;
}

/** What a check of cases asks of every student, and how it judges one answer. */
export class CasePlan {
  readonly callSet: CallSet;
  readonly wires: Cases;
  readonly isOneByOne: boolean;
  private readonly comparison: CompareOptions;

  constructor(
    readonly id: string,
    signature: Signature,
    readonly options: CaseOptions<Method>,
    private readonly context: CheckContext,
  ) {
    const { rule, draw, throws, partialCredit } = options;
    const cases = casesFor(signature, options, deriveSeed(context.seed, id, "cases"), context.assignment);
    const { aspects } = (this.comparison = compareOptionsOf(cases[0], options, context.assignment));
    const showing = { draw, printsArguments: aspects.includes("arguments") };
    const watch = {
      value: signature.returns.kind !== "void",
      argsAfter: aspects.includes("arguments") || rule !== undefined,
      output: aspects.includes("printed"),
      files: aspects.includes("files") || undefined,
    };
    this.callSet = { signature, calls: cases.map((call) => ({ ...call, showing })), watch };
    this.wires = cases.map(({ wire }) => wire);
    this.isOneByOne = Boolean(cases[0].setup ?? throws ?? partialCredit);
  }

  readonly expected = once(async (): Promise<Expected[]> => {
    const accepted = this.options.rule
      ? this.callSet.calls.map(() => [])
      : await this.context.key.answersTo(this);
    return accepted.map((solutions) => {
      const answers = solutions.filter((answer) => answer !== undefined);
      return {
        answers,
        mayThrow: answers.length < solutions.length,
        readsToEnd: answers.some(({ ranOut }) => ranOut),
      };
    });
  });

  /** `whole` has the answers to the other cases too, for a rule that wants to see them. */
  expectRight(call: Call, answer: Answer, { answers }: Expected, whole: Observed, program: Program): void {
    const { calls, watch } = this.callSet;
    const { rule } = this.options;
    if (!rule) return expectAccepted(call, answer, answers, this.comparison, program);
    const everyCall = (): SeenCall<Method>[] =>
      calls.flatMap((each, index) => {
        const output = outputIn(whole, index, each, watch);
        return output === "invalid" ? [] : [asSeenCall(each, output)];
      });
    expectRule(call, answer, rule, everyCall, program);
  }

  /** Adds to a Mistake the case that it is about. `judge` throws if an observation of that case alone is wrong. */
  failedAt(index: number, error: unknown, judge: (observed: Observed) => void): unknown {
    if (!(error instanceof Mistake)) return error;
    const { calls, watch } = this.callSet;
    const passes = (observed: Observed): boolean => {
      try {
        judge(observed);
        return true;
      } catch {
        return false;
      }
    };
    const call = calls[index];
    return error.with({ failing: { call, earlier: call.setup ? [] : calls.slice(0, index), watch, passes } });
  }

  /** Of the cases that must return: where a misconception throws, anything matches it. */
  judgedCalls(expected: readonly Expected[], observed: Observed): JudgedCalls | undefined {
    const { callSet, comparison, options } = this;
    if (options.rule) return judgedByRule(options.rule, callSet, observed, comparison);
    const returning = expected.filter(({ mayThrow }) => !mayThrow);
    const calls = callSet.calls.filter((_, index) => !expected[index].mayThrow);
    if (calls.length === 0) return undefined;
    return judgedAgainst((index) => returning[index].answers, { ...callSet, calls }, observed, comparison);
  }
}
