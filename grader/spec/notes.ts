import type { Signature } from "../assignment/signature";
import type { Asked } from "./diagnosis/body-trials";
import type { Trial } from "./diagnosis/question";
import type { Session } from "./host";

/** What a check notes as it runs, in case it fails. */
export interface Notes {
  /** By a check of cases, which knows what is right. */
  trial?: Trial;
  /** By a body. */
  asked: Asked[];
  methods: Set<Signature>;
}

export function newNotes(): Notes {
  return { asked: [], methods: new Set() };
}

export type Examination = (session: Session, notes: Notes) => Promise<void>;
