import type { Signature } from "../types/signature";
import type { Asked } from "../feedback/body-calls";
import type { JudgedCalls } from "./call-set";
import type { Session } from "../runner/session";

/** What a check notes as it runs, in case it fails. */
export interface Trace {
  /** By a check of cases, which knows what is right. */
  judged?: JudgedCalls;
  /** By a body. */
  asked: Asked[];
  methods: Set<Signature>;
}

export function newTrace(): Trace {
  return { asked: [], methods: new Set() };
}

export type CheckRun = (session: Session, trace: Trace) => Promise<void>;
