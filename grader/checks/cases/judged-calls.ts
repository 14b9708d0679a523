import type { CaseOptions, Method } from "../api";
import type { Answer } from "../calls";
import { linesOf } from "../../compare/text";
import type { Observed } from "../../runner/session";
import { agrees, asSeenCall, partsOf } from "./expect-answer";
import type { CompareOptions } from "./compare-options";
import type { CallSet, JudgedCalls } from "../call-set";

/** Some elements are right, and the others are the misconception's. */
const PARTLY_ALIKE = 0.5;

export function judgedAgainst(
  acceptedFor: (index: number) => Answer[],
  callSet: CallSet,
  observed: Observed,
  comparison: CompareOptions,
): JudgedCalls {
  const { calls } = callSet;
  const parts = partsOf(calls[0], comparison);
  return {
    ...callSet,
    observed,
    isRight: (answer, index) => agrees(calls[index], answer, acceptedFor(index), comparison),
    likeness(answer, other, index) {
      if (agrees(calls[index], answer, [other], comparison)) return 1;
      const isMixed =
        comparison.mixAnswers && agrees(calls[index], answer, [other, ...acceptedFor(index)], comparison);
      return isMixed ? PARTLY_ALIKE : 0;
    },
    isByElement: comparison.mixAnswers,
    essence: (answer) => [
      parts.map(({ pick }) => pick(answer)),
      comparison.aspects.includes("printed") && linesOf(answer.printed),
      ...(answer.files ?? []),
    ],
  };
}

export function judgedByRule(
  rule: NonNullable<CaseOptions<Method>["rule"]>,
  callSet: CallSet,
  observed: Observed,
  comparison: CompareOptions,
): JudgedCalls {
  const { calls, signature } = callSet;
  const whole: CompareOptions = {
    ...comparison,
    aspects: [
      ...comparison.aspects,
      "arguments",
      ...(signature.returns.kind === "void" ? [] : ["returned" as const]),
    ],
  };
  return {
    ...callSet,
    observed,
    isRight(answer, index) {
      const seen = asSeenCall(calls[index], answer);
      try {
        rule(seen, () => [seen]);
        return true;
      } catch {
        return false;
      }
    },
    likeness: (answer, other, index) => Number(agrees(calls[index], answer, [other], whole)),
  };
}
