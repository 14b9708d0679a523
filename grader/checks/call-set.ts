import type { Call } from "../failures/call";
import type { Observed, Session } from "../runner/session";
import type { CallWatch } from "../sandbox/protocol";
import { findMismatchInAnswer } from "../types/mismatch";
import type { Signature } from "../types/signature";
import { isConsumed, type Parameter, type ValueType } from "../types/value-type";
import { type Answer, answerIn } from "./calls";

/** Some calls of one static method, which can be made on any program. */
export interface CallSet {
  signature: Signature;
  calls: readonly Call[];
  watch: CallWatch;
}

export interface ObservedCalls extends CallSet {
  observed: Observed;
}

/**
 * An output is invalid if the call does not return, or leaves a value that no Java method could. The same bug may
 * throw in Java and give a nonsense value in JavaScript, so all invalid outputs count as equal.
 */
export type CallOutput = Answer | "invalid";

/** A check's calls of the student's method, with the check's way of judging an answer to the call at `index`. */
export interface JudgedCalls extends ObservedCalls {
  isRight(answer: Answer, index: number): boolean;
  /** 1 if the check cannot tell two answers apart, 0 if they differ, and in between if they share some wrong elements. */
  likeness(answer: Answer, other: Answer, index: number): number;
  /** Whether each element of an answer is judged separately. */
  isByElement?: boolean;
  /** The parts of an answer that the check compares. Absent if correct programs may differ in them. */
  comparedParts?: (answer: Answer) => unknown;
}

/** Makes the calls in one request. Returns an observation for each, up to the first call that does not return. */
export async function callInOneBatch(
  { signature, calls, watch }: CallSet,
  session: Session,
): Promise<Observed[]> {
  const cases = calls.map(({ wire }) => wire);
  const { results = [], ...ending } = await session.call(signature, cases, watch);
  const returned = results
    .slice(0, calls.length)
    .map((result): Observed => ({ outcome: "returned", results: [result], ranOut: ending.ranOut }));
  return returned.length < calls.length ? [...returned, ending] : returned;
}

/** Makes each call in its own request, so that an exception does not stop the later calls. */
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
    !isConsumed(type) &&
    args[at] !== undefined &&
    (findMismatchInAnswer(answer.argsAfter[at], type) !== undefined ||
      hasGrown(args[at], answer.argsAfter[at], type));
  return watch.argsAfter && signature.parameters.some(isInvalid) ? "invalid" : answer;
}

/** Only a JavaScript array can grow, by a write past its end. Lists are meant to grow, so they do not count. */
export function hasGrown(before: unknown, after: unknown, type: ValueType): boolean {
  if (type.kind !== "array" || !Array.isArray(before) || !Array.isArray(after)) return false;
  return (
    after.length > before.length ||
    (Array.isArray(before[0]) && after.some((each, index) => hasGrown(before[index], each, type.of)))
  );
}
