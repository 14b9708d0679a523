import type { Assignment } from "../assignment/assignment";
import type { Program } from "../languages/language";
import type {
  CallWatch,
  Cases,
  CaseSetup,
  Handles,
  Observation,
  Request,
  RunWatch,
} from "../sandbox/protocol";
import type { Signature } from "../types/signature";

/** How one check calls one program. It starts with fresh modules, and its requests are answered in order. */
export interface Session {
  readonly program: Program;
  readonly assignment: Assignment;
  readonly requests: { made: number; answered: number };
  /** Everything that the sandbox has refused in this session. */
  readonly refused: ReadonlySet<string>;
  /** Whether the program has tried to read its input after closing it, in this session. */
  readonly readClosedInput: boolean;
  call(signature: Signature, cases: Cases, options: CallOptions): Promise<Observed>;
  run(signature: Signature, watch: RunWatch): Promise<Observed>;
  resume(watch: RunWatch): Promise<Observed>;
  describe(signature: Signature): Promise<Observed>;
  classify(module: string): Promise<Observed>;
  /** Starts a fresh program for a run of an instructor's tests. */
  openChannel(seed: number, setup?: CaseSetup): Promise<Channel>;
  /** Later calls get fresh modules and another seed, and the setup if there is one. */
  reload(setup?: CaseSetup): void;
  /** Starts a new guest after a call has ended the old one. False if the whole check will be run again instead. */
  recover(): Promise<boolean>;
  /**
   * Runs `work` with fresh modules, the same seed and a full time limit, without affecting any verdict.
   * Undefined if the check will be run again anyway.
   */
  experiment<T>(work: (session: Session) => Promise<T>): Promise<T | undefined>;
}

export interface Channel {
  ask(request: Request): Promise<Observed>;
  /** Gives the next test the whole of a check's limits, or another limit on its time. */
  renewBudget(cpuSeconds?: number): void;
}

/** A call with a setup has one case, and gets fresh modules. */
export type CallOptions = CallWatch & Pick<Handles, "on" | "as"> & { setup?: CaseSetup };

/** `loading` names the module, if the request failed because that module did not load. */
export type Observed = Observation & { loading?: string };

/** Combines the observations of single calls into the one that a batch would have given. */
export function asBatch(singles: readonly Observed[]): Observed {
  const failed = singles.findIndex(({ outcome }) => outcome !== "returned");
  const counted = failed < 0 ? singles : singles.slice(0, failed + 1);
  return { outcome: "returned", ...counted.at(-1), results: counted.flatMap(({ results = [] }) => results) };
}

/** A program that is still waiting for input has finished normally, if it is meant to read until there is no more. */
export function resolveEndOfInput(observed: Observed, readsToEnd: boolean): Observed {
  if (observed.outcome !== "input-exhausted") return observed;
  return readsToEnd && observed.results
    ? { ...observed, outcome: "returned" }
    : { ...observed, results: undefined };
}
