import type { Signature } from "../../types/signature";
import type { Hint } from "../../results/results";
import type { CaseOptions, Method } from "../api";
import type { Answer } from "../calls";
import type { CallSet, CallOutput } from "../call-set";

/** Where right answers and known wrong ones come from: an instructor's programs, or a kit's recording of them. */
export interface AnswerKey {
  /** For each case, what the reference and each accepted alternative make of it. */
  answersTo(check: CheckOfCases): Promise<Accepted[]>;
  wrongVariantsOf(required: Signature): Promise<WrongVariant[]>;
  /** The reference under two seeds, to see whether it is random. */
  readonly references: readonly [Variant, Variant];
}

export interface CheckOfCases {
  id: string;
  callSet: CallSet;
  options: CaseOptions<Method>;
  isOneByOne: boolean;
}

/** Undefined from a solution that throws as expected. */
export type Accepted = (Answer | undefined)[];

export interface Variant {
  outputsFor(callSet: CallSet): Promise<Outputs>;
}

/** Undefined from one that cannot answer, which costs a hint and never a score. */
export type Outputs = CallOutput[] | undefined;

/** One wrong implementation of a method. */
export interface WrongVariant extends Variant {
  hint: Hint;
}
