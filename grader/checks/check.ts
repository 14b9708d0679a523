import type { Assignment } from "../assignment/assignment";
import type { SuiteTest } from "../assignment/suite";
import type { CheckInfo } from "../results/results";
import type { AnswerKey } from "./answers/answer-key";
import type { CheckRun } from "./trace";
import type { Voiding } from "../scoring/voids";

/** Everything that the engine needs to know about a check, whatever its kind and wherever it was declared. */
export interface Check extends Voiding {
  /** The call stack at its declaration, innermost first. */
  declaredAt: SourcePosition[];
  /** Set if it is one of the instructor's own tests. */
  test?: SuiteTest;
  /** Generates what the check needs under one seed. Throws if the check is malformed. */
  prepare(context: CheckContext): CheckRun;
}

/** Lines and columns count from 1. */
export interface SourcePosition {
  file: string;
  line: number;
  column: number;
}

export interface CheckContext {
  assignment: Assignment;
  seed: number;
  key: AnswerKey;
}

/** A check with its cases generated for one seed. */
export interface PreparedCheck extends CheckInfo {
  run: CheckRun;
  /** Decides the random numbers that a program gets in this check. */
  guestSeed: number;
}
