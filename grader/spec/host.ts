import type { Assignment } from "../assignment/assignment";
import type { Misconception } from "../assignment/misconceptions";
import type { Signature } from "../assignment/signature";
import type { Program } from "../languages/language";
import type { CheckInfo } from "../results/results";
import type { CallWatch, Cases, Handles, Observation, RunWatch } from "../sandbox/protocol";

/** What checks need from the judge. */
export interface Host {
  assignment: Assignment;
  seed: number;
  declare(check: DeclaredCheck): void;
  /** Lends a session with the reference, or with one of its alternatives. */
  withSolution<T>(
    alternative: string | undefined,
    checkId: string,
    work: (session: Session) => Promise<T>,
  ): Promise<T>;
  wrongVersionsOf(required: Signature): Promise<WrongVersion[]>;
  /** Tells the instructor of a fault that costs no score. */
  warn(message: string): void;
}

/** One of a misconception's implementations. */
export interface WrongVersion {
  misconception: Misconception;
  standsFor: Signature;
  /** Under its own module and name. */
  signature: Signature;
  inSession<T>(work: (session: Session) => Promise<T>): Promise<T>;
}

export interface DeclaredCheck extends CheckInfo {
  /** Throws a Mistake or a failed `expect` where the student is wrong. Anything else is a fault of the spec. */
  run(session: Session): Promise<void>;
}

/** One check's dealings with one program. It starts with fresh modules, and requests keep their order. */
export interface Session {
  readonly program: Program;
  readonly assignment: Assignment;
  readonly requests: { made: number; answered: number };
  /** An observation whose `line` is among the `familiar` may come without its results. */
  call(
    signature: Signature,
    cases: Cases,
    watch: CallWatch & Handles,
    familiar?: readonly string[],
  ): Promise<Observed>;
  run(signature: Signature, watch: RunWatch): Promise<Observed>;
  resume(watch: RunWatch): Promise<Observed>;
  describe(signature: Signature): Promise<Observed>;
  /** What follows gets fresh modules and another seed. */
  reload(): void;
}

/** `loading` names the module, where the request failed because that did not load. */
export type Observed = Observation & { loading?: string };
