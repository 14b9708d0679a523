import type { Session } from "../runner/session";
import type { Signature } from "../types/signature";
import type { JudgedCalls, ObservedCalls } from "./call-set";

/** What a check records as it runs, for the feedback if it fails. */
export interface Trace {
  /** Set by a check of cases. */
  judged?: JudgedCalls;
  /** A body's calls of static methods that neither take nor return objects. */
  bodyCalls: ObservedCalls[];
  /** Every method that the check called. */
  methods: Set<Signature>;
}

export function newTrace(): Trace {
  return { bodyCalls: [], methods: new Set() };
}

/** Resolves if the check passes, and throws a Mistake if it fails. */
export type CheckRun = (session: Session, trace: Trace) => Promise<void>;
