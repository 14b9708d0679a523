// Describes how a check judges its calls, so that feedback can judge a misconception's answers in the same way.

import { linesOf } from "../../compare/text";
import type { JudgedCalls, ObservedCalls } from "../call-set";
import { type Answer, succeeds } from "../calls";
import type { CompareOptions } from "./compare-options";
import { agrees, asSeenCall, partsOf, type Rule } from "./expect-answer";

/** The likeness of an answer in which some elements are right, and the others are the misconception's. */
const PARTLY_ALIKE = 0.5;

/** `accepted` has the right answers to each call. */
export function judgedAgainst(
  accepted: readonly Answer[][],
  observedCalls: ObservedCalls,
  comparison: CompareOptions,
): JudgedCalls {
  const { calls } = observedCalls;
  const { aspects, mixAnswers } = comparison;
  const parts = partsOf(calls[0], comparison);
  return {
    ...observedCalls,
    isRight: (answer, index) => agrees(calls[index], answer, accepted[index], comparison),
    likeness(answer, other, index) {
      if (agrees(calls[index], answer, [other], comparison)) return 1;
      const isMixed = mixAnswers && agrees(calls[index], answer, [other, ...accepted[index]], comparison);
      return isMixed ? PARTLY_ALIKE : 0;
    },
    isByElement: mixAnswers,
    comparedParts: (answer) => [
      parts.map(({ pick }) => pick(answer)),
      aspects.includes("printed") && linesOf(answer.printed),
      ...(answer.files ?? []),
    ],
  };
}

export function judgedByRule(
  rule: Rule,
  observedCalls: ObservedCalls,
  comparison: CompareOptions,
): JudgedCalls {
  const { calls, signature } = observedCalls;
  // A rule always sees the result and the arguments, so two answers are alike only if those agree too.
  const aspects = [...comparison.aspects, "arguments" as const];
  if (signature.returns.kind !== "void") aspects.push("returned");
  return {
    ...observedCalls,
    isRight(answer, index) {
      const seen = asSeenCall(calls[index], answer);
      return succeeds(() => rule(seen, () => [seen]));
    },
    likeness: (answer, other, index) =>
      Number(agrees(calls[index], answer, [other], { ...comparison, aspects })),
  };
}
