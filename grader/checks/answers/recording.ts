// The formats of a kit's answers.json and hints.json. Every later release must read them.

import type { KIT_VERSION } from "../../assignment/kit";
import type { Hint } from "../../results/results";
import type { CallWatch, NamedText, SharedRows, CaseSetup } from "../../sandbox/protocol";
import { decode, encode, type Wire } from "../../types/wire";
import type { Answer, Call } from "../calls";
import type { CallSet } from "../call-set";

/** How version 1 spells an invalid output. */
export const STORED_INVALID = "derailed";

export interface RecordedAnswers {
  schemaVersion: typeof KIT_VERSION;
  /** By id. An accepted answer is null where that solution throws as expected. */
  checks: Record<string, (StoredCall & { accepted: (StoredAnswer | null)[] })[] | undefined>;
}

export interface RecordedHints {
  schemaVersion: typeof KIT_VERSION;
  /** By name. */
  methods: Record<string, RecordedMethod | undefined>;
}

export interface RecordedMethod {
  calls: (StoredCall & { watch: CallWatch })[];
  /** Each distinct one once. */
  replies: (StoredAnswer | typeof STORED_INVALID)[];
  references: [Picks, Picks];
  suspects: (Hint & { picks: Picks })[];
}

/** For each call, the index of a program's reply, or null where it gave none. */
export type Picks = (number | null)[];

export interface StoredCall {
  args: Wire[];
  stage?: CaseSetup;
}

export interface StoredAnswer {
  returned?: Wire;
  argsAfter?: Wire;
  sharedRows?: SharedRows;
  printed?: string;
  files?: NamedText[];
  ranOut?: boolean;
  intTooLargeForJava?: number;
}

export function storeCall({ wire, setup }: Call): StoredCall {
  return { args: wire, stage: setup };
}

/** The same for the same call, in whatever order its properties were written. */
export function keyOf({ args, stage: setup }: StoredCall, watch: CallSet["watch"] = {}): string {
  const watched = [watch.value, watch.argsAfter, watch.output, watch.files].map(Boolean);
  return JSON.stringify([
    args,
    setup && [setup.input, setup.files, setup.random, setup.commandLine],
    watched,
  ]);
}

/** Leaves out what is empty, and what the check does not look at, such as the reference's own debugging. */
export function storeAnswer(answer: Answer, watch: CallWatch): StoredAnswer {
  const { returned, argsAfter, sharedRows, printed, files, ranOut, intTooLargeForJava } = answer;
  return {
    returned: returned === undefined ? undefined : encode(returned),
    argsAfter: argsAfter.length > 0 ? encode(argsAfter) : undefined,
    sharedRows,
    printed: watch.output ? printed : undefined,
    files: files && [...files],
    ranOut,
    intTooLargeForJava,
  };
}

export function restoreAnswer(stored: StoredAnswer): Answer {
  // Decoding works in place.
  const { returned, argsAfter = [], printed = "", files, ...rest } = structuredClone(stored);
  return {
    ...rest,
    returned: decode(returned),
    argsAfter: decode(argsAfter) as unknown[],
    printed,
    files: files && new Map(files),
  };
}
