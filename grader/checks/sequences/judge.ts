import { findDifference } from "../../compare/values";
import { createsAllObjects, withCallsBefore } from "../../failures/history";
import { Mistake } from "../../failures/mistake";
import type { Observed, Session } from "../../runner/session";
import type { CallWatch } from "../../sandbox/protocol";
import { isBuiltIn } from "../../types/built-in-members";
import { involves, isConsumed } from "../../types/value-type";
import { Handle } from "../../types/wire";
import type { Aspect, SequenceOptions } from "../api";
import { type Answer, answerIn, answerTo } from "../calls";
import type { CompareOptions } from "../cases/compare-options";
import { agrees, expectAccepted } from "../cases/expect-answer";
import { expectException, matchesException } from "../exceptions";
import type { Sequence, Step } from "./sequence";

/** A sequence's first step that differs from the reference. */
export interface Failure extends Sequence {
  observed: Observed[];
}

/** Whether the reference changed an argument, or wrote to a PrintStream. */
export function changesArguments({ signature, args }: Step, { argsAfter, thrown }: Answer): boolean {
  return signature.parameters.some(({ type }, at) => {
    const isComparable =
      !thrown && at < argsAfter.length && !isConsumed(type) && !(args[at] instanceof Handle);
    return isComparable && findDifference([args[at]], argsAfter[at], type, {}) !== undefined;
  });
}

/** Compares a student's steps with the reference's. */
export class SequenceJudge {
  private readonly comparisons = new Map<string, CompareOptions>();

  /** A member's printed text and its arguments count only if the reference ever prints in it, or changes them. */
  constructor(sequences: readonly Sequence[], options: SequenceOptions) {
    const aspects = new Map<string, Set<Aspect>>();
    let callbacks = false;
    for (const { steps, answers } of sequences) {
      for (const [index, step] of steps.entries()) {
        const { key, returns, parameters } = step.signature;
        const seen = aspects.get(key) ?? new Set(returns.kind === "void" ? [] : ["returned"]);
        if (answers[index].printed !== "") seen.add("printed");
        if (changesArguments(step, answers[index])) seen.add("arguments");
        aspects.set(key, seen);
        callbacks ||= parameters.some(({ type }) => involves(type, "function"));
      }
    }
    for (const [key, seen] of aspects)
      this.comparisons.set(key, { spacing: "lines", ...options, aspects: [...seen], callbacks });
  }

  readonly watchFor = ({ signature }: Step): CallWatch => {
    const { aspects } = this.comparisons.get(signature.key)!;
    return {
      value: aspects.includes("returned"),
      argsAfter: aspects.includes("arguments") || undefined,
      output: aspects.includes("printed") || undefined,
    };
  };

  /** Whether it would compare anything but the arrival of new objects. */
  comparesAnything(sequences: readonly Sequence[]): boolean {
    return sequences.some(({ steps, answers }) =>
      answers.some(({ returned, thrown, callbacks }, index) => {
        const { aspects } = this.comparisons.get(steps[index].signature.key)!;
        const returnsData = aspects.includes("returned") && !(returned instanceof Handle);
        return thrown ?? callbacks ?? (returnsData || aspects.some((aspect) => aspect !== "returned"));
      }),
    );
  }

  /** The sequence up to its first wrong step. */
  firstFailure({ steps, answers }: Sequence, observed: Observed[], session: Session): Failure | undefined {
    const index = steps.findIndex((step, at) => !this.passes(step, answers[at], observed[at], session));
    const upToIt = <Item>(items: Item[]): Item[] => items.slice(0, index + 1);
    return index < 0
      ? undefined
      : { steps: upToIt(steps), answers: upToIt(answers), observed: upToIt(observed) };
  }

  mistakeIn({ steps, answers, observed }: Failure, session: Session): Mistake {
    const { program } = session;
    const earlier = steps
      .slice(0, -1)
      .map((step, index) => ({ ...step, threw: observed[index].outcome === "threw" }));
    const [step, expected, last] = [steps.at(-1)!, answers.at(-1)!, observed.at(-1)!];
    const comparison = this.comparisons.get(step.signature.key)!;
    const call = {
      ...step,
      made: undefined,
      shouldThrow: Boolean(expected.thrown),
      printsArguments: comparison.aspects.includes("arguments"),
    };
    try {
      if (expected.thrown) expectException(call, last, expected.thrown, session);
      expectAccepted(call, answerTo(call, last, session), [expected], comparison, program);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      if (error.origin.wasNotCalled || last.outcome === "not-callable") return error;
      // The search for shared state replays calls, and knows only those of the student's own members.
      const isReplayable =
        createsAllObjects([...earlier, call]) && steps.every(({ signature }) => !isBuiltIn(signature));
      const passes = (seen: Observed): boolean => this.passes(step, expected, seen, session);
      const failing = isReplayable ? { call, earlier, watch: this.watchFor(step), passes } : undefined;
      return withCallsBefore(error.with({ origin: { failing } }), call, earlier, program);
    }
    throw new Error(`${step.signature.key} both differs from the reference and agrees with it`);
  }

  private passes(step: Step, expected: Answer, observed: Observed, { program }: Session): boolean {
    // A list that cannot be changed is as safe as a copy.
    if (step.signature.access === "set-element" && observed.outcome === "threw") return true;
    if (expected.thrown) return matchesException(expected.thrown, observed, program);
    const answer = answerIn(observed, 0);
    return (
      answer !== undefined && agrees(step, answer, [expected], this.comparisons.get(step.signature.key)!)
    );
  }
}
