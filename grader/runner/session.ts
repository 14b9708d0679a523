import type { Assignment } from "../assignment/assignment";
import type { Misconception } from "../assignment/misconceptions";
import type { Signature } from "../types/signature";
import type { Program } from "../languages/language";
import type { CheckInfo } from "../results/results";
import type { CallWatch, Cases, Handles, Observation, RunWatch, CaseSetup } from "../sandbox/protocol";
import type { AnswerKey } from "../checks/answers/answer-key";
import type { Trace } from "../checks/trace";

/** What checks need from the judge. */
export interface Host {
  assignment: Assignment;
  seed: number;
  key: AnswerKey;
  /** Where nobody will read why a check failed, it gets no feedback. */
  wantsOnlyVerdicts?: boolean;
  /** Is then given what each run of a check noted. */
  readNotes?(notes: Trace): void;
  declare(check: DeclaredCheck): void;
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
  /** All that the sandbox has refused in this session. */
  readonly refused: ReadonlySet<string>;
  /** Whether the program has tried to read its input after closing it, in this session. */
  readonly readClosedInput: boolean;
  /** An observation whose `line` is among the `familiar` may come without its results. */
  call(
    signature: Signature,
    cases: Cases,
    watch: CallOptions,
    cachedLines?: readonly string[],
  ): Promise<Observed>;
  run(signature: Signature, watch: RunWatch): Promise<Observed>;
  resume(watch: RunWatch): Promise<Observed>;
  describe(signature: Signature): Promise<Observed>;
  classify(module: string): Promise<Observed>;
  /** What follows gets fresh modules and another seed. */
  reload(): void;
  /** After a call has ended the guest, gets another. False where the whole check is to be run again instead. */
  recover(): Promise<boolean>;
  /**
   * For experiments after a failure: lends a session with fresh modules, the same seed and a whole time
   * limit. Undefined where the check is to be run again anyway.
   */
  experiment<T>(work: (session: Session) => Promise<T>): Promise<T | undefined>;
}

/** With a stage there is one case, and it gets fresh modules. */
export type CallOptions = CallWatch & Pick<Handles, "on"> & { setup?: CaseSetup };

/** `loading` names the module, where the request failed because that did not load. */
export type Observed = Observation & { loading?: string };

/** The observations of single calls, as that of one batch. */
export function joined(singles: readonly Observed[]): Observed {
  const failed = singles.findIndex(({ outcome }) => outcome !== "returned");
  const counted = failed < 0 ? singles : singles.slice(0, failed + 1);
  return {
    outcome: "returned",
    ...counted.at(-1),
    line: undefined,
    results: counted.flatMap(({ results = [] }) => results),
  };
}

/** A program that waits for input at its end has finished, if it is meant to read until there is no more. */
export function settleWait(observed: Observed, readsToEnd: boolean): Observed {
  if (observed.outcome !== "input-exhausted") return observed;
  return readsToEnd && observed.results
    ? { ...observed, outcome: "returned" }
    : { ...observed, results: undefined };
}
