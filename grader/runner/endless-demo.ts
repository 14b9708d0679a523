import type { Frame, Observation, Request } from "../sandbox/protocol";
import type { Channel, StuckLoad } from "./guest-session";

/**
 * Repeats a load that hit a limit, with its demo run one statement at a time. Resolves to the statement
 * that hits the limit, if one does. The channel's guest must be new.
 */
export async function findEndlessStatement(
  channel: Channel,
  { reset, module }: StuckLoad,
): Promise<Frame | undefined> {
  await channel.ask(reset);
  let request: Request = { op: "load", module, stopsAt: [...channel.history.endless], isStepwise: true };
  let last: Frame | undefined;
  for (;;) {
    const observed = await channel.ask(request);
    if (observed.outcome !== "paused") return hitLimit(observed) ? last : undefined;
    last = observed.demo?.at;
    request = { op: "resume", pauses: 0 };
  }
}

export function hitLimit({ outcome }: Observation): boolean {
  return outcome === "timed-out" || outcome === "out-of-memory";
}

const ENDINGS = { threw: "threw an error", exited: "exited the program", stopped: "ran for too long" };

/** It holds no text that the student's code made. */
export function noteOnDemo({ demo }: Observation): string | undefined {
  if (!demo?.at || !demo.ending) return undefined;
  return (
    `The top-level code at ${demo.at.file}:${demo.at.line} ${ENDINGS[demo.ending]}. ` +
    "It comes after the required declarations, so the checks went on without the rest of that file."
  );
}
