import type { Hint } from "../../results/results";
import type { Solutions } from "../../runner/solutions";
import type { Signature } from "../../types/signature";
import type { CaseOptions, Method } from "../api";
import type { CallSet, CallOutput } from "../call-set";
import type { Answer } from "../calls";
import type { Sequence } from "../sequences/sequence";

/** The source of right answers and of known wrong ones: the instructor's programs, or a kit's recording of them. */
export interface AnswerKey {
  /** For each case, the answers of the reference and of each accepted alternative. */
  answersTo(check: CheckOfCases): Promise<Accepted[]>;
  /** A check's sequences of calls, with the reference's answers. */
  sequencesFor(check: CheckOfSequences): Promise<Sequence[]>;
  wrongVariantsOf(required: Signature): Promise<WrongVariant[]>;
  /** The reference under two seeds, to see whether it is random. */
  readonly references: readonly [Variant, Variant];
}

export interface CheckOfCases {
  id: string;
  callSet: CallSet;
  options: CaseOptions<Method>;
}

export interface CheckOfSequences {
  id: string;
  generate(solutions: Solutions): Promise<Sequence[]>;
}

/** One answer for each solution, or undefined if that solution throws the exception that the check names. None if the case is not used. */
export type Accepted = (Answer | undefined)[];

/** An instructor's implementation of a method, right or wrong. */
export interface Variant {
  outputsFor(callSet: CallSet): Promise<Outputs>;
}

/** Undefined if the variant cannot answer. That may lose a hint, but never changes a score. */
export type Outputs = CallOutput[] | undefined;

/** One of a misconception's wrong implementations. */
export interface WrongVariant extends Variant {
  hint: Hint;
}
