// The formats of a kit's answers.json and hints.json. Every later release must read them, so their keys cannot be renamed.

import type { KIT_VERSION } from "../../assignment/kit";
import type { Call } from "../../failures/call";
import type { Hint } from "../../results/results";
import type { CallWatch, NamedText, SharedRows, CaseSetup } from "../../sandbox/protocol";
import { neighboursOf, type Signature, uniqueName } from "../../types/signature";
import { decode, encode, type Wire } from "../../types/wire";
import type { CallSet } from "../call-set";
import type { Answer, Thrown } from "../calls";

/** How version 1 spells an invalid output. */
export const STORED_INVALID = "derailed";

export interface RecordedAnswers {
  schemaVersion: typeof KIT_VERSION;
  /** By the check's id. An accepted answer is null if that solution throws the expected exception. */
  checks: Record<string, (StoredCall & { accepted: (StoredAnswer | null)[] })[] | undefined>;
  sequences?: Record<string, StoredSequences | undefined>;
}

export interface RecordedHints {
  schemaVersion: typeof KIT_VERSION;
  /** By `nameInHints`. */
  methods: Record<string, RecordedMethod | undefined>;
}

export interface RecordedMethod {
  calls: (StoredCall & { watch: CallWatch })[];
  /** Every distinct output, stored once. */
  replies: (StoredAnswer | typeof STORED_INVALID)[];
  /** The reference, under two seeds. */
  references: [Picks, Picks];
  /** The wrong variants. */
  suspects: (Hint & { picks: Picks })[];
}

/** For each call, the index of one variant's output in `replies`, or null if it gave none. */
export type Picks = (number | null)[];

export interface StoredSequences {
  /** Every member that is called. */
  members: Signature[];
  sequences: StoredStep[][];
}

interface StoredStep {
  /** An index into `members`. */
  member: number;
  args: Wire[];
  on?: number;
  made?: number;
  isQuery?: boolean;
  answer: StoredAnswer;
}

export interface StoredCall {
  args: Wire[];
  /** The case's setup. */
  stage?: CaseSetup;
}

export interface StoredAnswer {
  returned?: Wire;
  argsAfter?: Wire;
  sharedRows?: SharedRows;
  printed?: string;
  files?: NamedText[];
  callbacks?: Wire;
  thrown?: Thrown;
  ranOut?: boolean;
  intTooLargeForJava?: number;
}

/** A method's name or, if it is overloaded, its name and its types. */
export function nameInHints(signature: Signature, all: readonly Signature[]): string {
  return uniqueName(signature, neighboursOf(signature, all));
}

export function storeCall({ wire, setup }: Call): StoredCall {
  return { args: wire, stage: setup };
}

/** Identifies a call, whatever the order of its properties. */
export function keyOf({ args, stage: setup }: StoredCall, watch: CallSet["watch"] = {}): string {
  const watched = [watch.value, watch.argsAfter, watch.output, watch.files].map(Boolean);
  return JSON.stringify([
    args,
    setup && [setup.input, setup.files, setup.random, setup.commandLine],
    watched,
  ]);
}

/** Leaves out what is empty, and what the check does not compare, such as the reference's debugging output. */
export function storeAnswer(answer: Answer, watch: CallWatch): StoredAnswer {
  const { returned, argsAfter, sharedRows, printed, files, callbacks, thrown, ranOut, intTooLargeForJava } =
    answer;
  return {
    returned: returned === undefined ? undefined : encode(returned),
    argsAfter: argsAfter.length > 0 ? encode(argsAfter) : undefined,
    sharedRows,
    printed: watch.output ? printed : undefined,
    files: files && [...files],
    callbacks: callbacks && encode(callbacks),
    thrown,
    ranOut,
    intTooLargeForJava,
  };
}

export function restoreAnswer(stored: StoredAnswer): Answer {
  // `decode` modifies its argument.
  const { returned, argsAfter = [], printed = "", files, callbacks, ...rest } = structuredClone(stored);
  return {
    ...rest,
    returned: decode(returned),
    argsAfter: decode(argsAfter) as unknown[],
    printed,
    files: files && new Map(files),
    callbacks: decode(callbacks) as unknown[] | undefined,
  };
}
