import type { Signature } from "../assignment/signature";
import type { Hint } from "../results/results";
import type { CaseOptions, Method } from "./api";
import type { Answer } from "./calls";
import type { Question, Reply } from "./diagnosis/question";

/** Where right answers and known wrong ones come from: an instructor's programs, or a kit's recording of them. */
export interface AnswerKey {
  /** For each case, what the reference and each accepted alternative make of it. */
  answersTo(check: CheckOfCases): Promise<Accepted[]>;
  suspectsFor(required: Signature): Promise<Suspect[]>;
  /** The reference under two seeds, to see whether it is random. */
  readonly references: readonly [Witness, Witness];
}

export interface CheckOfCases {
  id: string;
  question: Question;
  options: CaseOptions<Method>;
  isOneByOne: boolean;
}

/** Undefined from a solution that throws as expected. */
export type Accepted = (Answer | undefined)[];

export interface Witness {
  repliesTo(question: Question): Promise<Testimony>;
}

/** Undefined from one that cannot answer, which costs a hint and never a score. */
export type Testimony = Reply[] | undefined;

/** One wrong implementation of a method. */
export interface Suspect extends Witness {
  hint: Hint;
}
