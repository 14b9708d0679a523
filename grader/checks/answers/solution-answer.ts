// What one of the instructor's solutions answers to a call, and whether students can be held to that.

import type { Call } from "../../failures/call";
import { Mistake } from "../../failures/mistake";
import type { Observed, Session } from "../../runner/session";
import { findMismatchInAnswer } from "../../types/mismatch";
import { isNumber } from "../../types/value-type";
import { Opaque } from "../../types/wire";
import { type Answer, answerTo, mistakeAbout } from "../calls";
import { intTooLargeForJava } from "../cases/int-range";
import { deliberateException } from "../exceptions";
import { whyNotComparable } from "./comparable";

/** The solution crashed on a call, or never ended. The call is probably outside what the handout allows. */
export class Accident extends Error {
  constructor(
    readonly call: Call,
    readonly mistake: Mistake,
  ) {
    super(mistake.message);
  }

  get hitLimit(): boolean {
    return this.mistake.origin.endedGuest === true;
  }
}

/** Throws a Mistake for a fault that does not depend on the call, such as a missing method. */
export function solutionAnswer(call: Call, observed: Observed, session: Session): Answer | Accident {
  const { program } = session;
  const thrown = deliberateException(observed, session);
  if (thrown) return { returned: undefined, argsAfter: [], printed: "", thrown };
  let answer: Answer;
  try {
    answer = answerTo(call, observed, session);
  } catch (error) {
    if (!(error instanceof Mistake) || error.origin.wasNotCalled || observed.outcome === "not-callable")
      throw error;
    return new Accident(call, error);
  }
  const problem = whyNotComparable(call, answer);
  if (!problem) return { ...answer, intTooLargeForJava: intTooLargeForJava(call, answer, program) };
  const mistake = mistakeAbout(call, problem, program);
  // Where Java would throw for an index out of bounds, JavaScript gives undefined.
  const mismatch = findMismatchInAnswer(answer.returned, call.signature.returns);
  if (mismatch && (mismatch.found === undefined || mismatch.found instanceof Opaque))
    return new Accident(call, mistake);
  throw mistake;
}

/** Each call that hits a limit costs that limit. After this many, a method is not called again. */
const MAX_ENDLESS_CALLS = 10;

/** The calls on which a solution never ended, to predict others without waiting for them. */
export class EndlessCalls {
  private readonly calls: Call[] = [];

  add(call: Call): void {
    this.calls.push(call);
  }

  /**
   * Whether its numbers have the signs of endless calls', and are at least as large. A number in which those calls agree,
   * such as a base of 1, may be the whole cause, so it says nothing about larger ones.
   */
  predicts(call: Call): boolean {
    const earlier = this.calls.filter(({ signature }) => signature.key === call.signature.key).map(numbersIn);
    const own = numbersIn(call);
    const smaller = earlier.filter((numbers) =>
      own.every(
        (number, at) =>
          Math.sign(number) === Math.sign(numbers[at]) && Math.abs(number) >= Math.abs(numbers[at]),
      ),
    );
    const isExplained = (number: number, at: number): boolean =>
      smaller.some((numbers) => numbers[at] === number || numbers[at] !== smaller[0][at]);
    return earlier.length >= MAX_ENDLESS_CALLS || (own.length > 0 && own.every(isExplained));
  }
}

function numbersIn({ signature, args }: Call): number[] {
  return args.filter((_, index) => isNumber(signature.parameters[index].type)).map(Number);
}
