import type { Observed, Session } from "../runner/session";
import type { Signature } from "../types/signature";
import type { CallSet, JudgedCalls } from "./call-set";

/** What a check notes as it runs, in case it fails. */
export interface Trace {
  /** By a check of cases, which knows what is right. */
  judged?: JudgedCalls;
  /** By a body. */
  asked: ObservedCalls[];
  methods: Set<Signature>;
}

export type ObservedCalls = CallSet & { observed: Observed };

export function newTrace(): Trace {
  return { asked: [], methods: new Set() };
}

export type CheckRun = (session: Session, trace: Trace) => Promise<void>;
