import type { CaseOptions, Method } from "../api";
import type { Answer } from "../calls";
import { linesOf } from "../compare-printed";
import type { Observed } from "../host";
import { agrees, asSeenCall, partsOf } from "../judge-answer";
import type { Standard } from "../standard";
import type { Question, Trial } from "./question";

/** Some elements are right, and the others are the misconception's. */
const PARTLY_ALIKE = 0.5;

export function trialAgainst(
  acceptedFor: (index: number) => Answer[],
  question: Question,
  observed: Observed,
  standard: Standard,
): Trial {
  const { calls } = question;
  const parts = partsOf(calls[0], standard);
  return {
    ...question,
    observed,
    isRight: (answer, index) => agrees(calls[index], answer, acceptedFor(index), standard),
    likeness(answer, other, index) {
      if (agrees(calls[index], answer, [other], standard)) return 1;
      const isMixed =
        standard.mixAnswers && agrees(calls[index], answer, [other, ...acceptedFor(index)], standard);
      return isMixed ? PARTLY_ALIKE : 0;
    },
    isByElement: standard.mixAnswers,
    essence: (answer) => [
      parts.map(({ pick }) => pick(answer)),
      standard.aspects.includes("printed") && linesOf(answer.printed),
      ...(answer.files ?? []),
    ],
  };
}

export function trialByRule(
  rule: NonNullable<CaseOptions<Method>["rule"]>,
  question: Question,
  observed: Observed,
  standard: Standard,
): Trial {
  const { calls, signature } = question;
  const whole: Standard = {
    ...standard,
    aspects: [
      ...standard.aspects,
      "arguments",
      ...(signature.returns === "void" ? [] : ["returned" as const]),
    ],
  };
  return {
    ...question,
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
