// Modules that hit a limit while they load. Often the cause is a demo: top-level code after the last required declaration.

import type { Frame, Observation, Request } from "../sandbox/protocol";
import type { Observed } from "./session";

/** What earlier checks have learned about loading one program's modules. */
export interface LoadHistory {
  loaded: Set<string>;
  /** Modules that hit a limit when first loaded. Every further try would cost the whole limit again. */
  failedLoads: Map<string, Observed>;
  /** The latest load that hit a limit, until the runner has looked for its cause. */
  stuck?: StuckLoad;
  /** The statements of demos that hit a limit. Later loads stop before them. */
  endlessStatements: Frame[];
}

export interface StuckLoad {
  reset: Request;
  module: string;
}

/** Repeats a load in a new guest, running its demo one statement at a time. Resolves to the statement that hits a limit, if any. */
export async function findEndlessStatement(
  ask: (request: Request) => Promise<Observation>,
  { reset, module }: StuckLoad,
  known: Frame[],
): Promise<Frame | undefined> {
  await ask(reset);
  let statement: Frame | undefined;
  let observed = await ask({ op: "load", module, stopsAt: known, isStepwise: true });
  while (observed.outcome === "paused") {
    statement = observed.demo?.at;
    observed = await ask({ op: "resume", pauses: 0 });
  }
  return hitLimit(observed) ? statement : undefined;
}

export function hitLimit({ outcome }: Observation): boolean {
  return outcome === "timed-out" || outcome === "out-of-memory";
}

const ENDINGS = {
  threw: "threw an error",
  exited: "exited the program",
  stopped: "ran for too long",
  read: "asked for input",
};

/** The note holds no text that the student's code produced. */
export function noteOnDemo({ demo }: Observation): string | undefined {
  if (!demo?.at || !demo.ending) return undefined;
  return (
    `The top-level code at ${demo.at.file}:${demo.at.line} ${ENDINGS[demo.ending]}. ` +
    "The required declarations do not need it, so the checks went on without it."
  );
}
