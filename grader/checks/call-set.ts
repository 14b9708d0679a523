import type { Observed, Session } from "../runner/session";
import type { CallWatch } from "../sandbox/protocol";
import { findMismatchInAnswer } from "../types/mismatch";
import type { Parameter, Signature } from "../types/signature";
import type { ValueType } from "../types/value-type";
import { type Answer, answerIn, type Call } from "./calls";

/** Some calls of one static method, which can be put to any program. */
export interface CallSet {
  signature: Signature;
  calls: readonly Call[];
  watch: CallWatch;
}

/**
 * A call derails if it does not return, or leaves what no Java method could. The same slip throws in one
 * language and goes on with nonsense in another, so how it derailed is not compared.
 */
export type CallOutput = Answer | "invalid";

/** A question that a check put to the student, what came of it, and how to judge a reply. */
export interface JudgedCalls extends CallSet {
  observed: Observed;
  isRight(answer: Answer, index: number): boolean;
  /** 1 where the check could not tell two answers apart, and less where they share only some wrong elements. */
  likeness(answer: Answer, other: Answer, index: number): number;
  isByElement?: boolean;
  /** What the check looks at in an answer. Absent where correct programs differ in it. */
  essence?(answer: Answer): unknown;
}

/** A request for each call, so that one which throws does not hide those after it. */
export function callOneByOne({ signature, calls, watch }: CallSet, session: Session): Promise<Observed[]> {
  return Promise.all(calls.map(({ wire, setup }) => session.call(signature, [wire], { ...watch, setup })));
}

export function outputIn(
  observed: Observed,
  index: number,
  { signature, args }: Call,
  watch: CallWatch,
): CallOutput {
  const answer = answerIn(observed, index);
  if (!answer || (watch.value && findMismatchInAnswer(answer.returned, signature.returns))) return "invalid";
  const isInvalid = ({ type }: Parameter, at: number): boolean =>
    findMismatchInAnswer(answer.argsAfter[at], type) !== undefined ||
    hasGrown(args[at], answer.argsAfter[at], type);
  return watch.argsAfter && signature.parameters.some(isInvalid) ? "invalid" : answer;
}

/** Only in JavaScript can an array do so. A list is meant to. */
export function hasGrown(before: unknown, after: unknown, type: ValueType): boolean {
  if (type.kind !== "array" || !Array.isArray(before) || !Array.isArray(after)) return false;
  return (
    after.length > before.length ||
    (Array.isArray(before[0]) && after.some((each, index) => hasGrown(before[index], each, type.of)))
  );
}
