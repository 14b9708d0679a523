import { asSeen } from "../../compare/text";
import { mistakeIn } from "../../failures/explain";
import { builtInHint } from "../../failures/hints";
import type { Observed, Session } from "../../runner/session";
import { MAIN, type Signature, signaturesNamed } from "../../types/signature";
import type { MainOptions, MainRun } from "../api";

export async function runMain(
  session: Session,
  { pauses, outlasts = pauses, module }: MainOptions,
): Promise<MainRun> {
  if (!Number.isInteger(pauses) || !Number.isInteger(outlasts) || pauses < 1) {
    throw new Error("runMain needs a whole number of `pauses`, 1 or more");
  }
  session.reload();
  const [recorded, unrecorded] = await Promise.all([
    startMain(session, pauses, module),
    outlasts > pauses ? session.resume({ pauses: outlasts - pauses }) : undefined,
  ]);
  const last = recorded.outcome === "paused" && unrecorded ? unrecorded : recorded;
  expectRunningOrEnded(last, session, module);

  const text = recorded.printed ?? "";
  const ends = (recorded.pauses ?? []).slice(0, pauses).map(([offset]) => offset);
  if (recorded.outcome === "returned") ends.push(text.length);
  return {
    printed: ends.map((end, index) => asSeen(text.slice(ends[index - 1] ?? 0, end))),
    pauses: (recorded.pauseCount ?? 0) + (unrecorded?.pauseCount ?? 0),
    ended: last.outcome === "returned",
  };
}

export function startMain(session: Session, pauses: number, module?: string): Promise<Observed> {
  return session.run(mainOf(session, module), { output: true, pauses });
}

/** Throws a Mistake if `main` neither paused nor returned. */
export function expectRunningOrEnded(observed: Observed, session: Session, module?: string): void {
  if (observed.outcome === "paused" || observed.outcome === "returned") return;
  const attempted = { signature: mainOf(session, module), text: `${MAIN}()` };
  // Its output is left out, since it may be hundreds of frames.
  const mistake = mistakeIn(observed, attempted, session).with({ evidence: { printed: undefined } });
  const { pause } = session.assignment;
  const keptRunning = observed.outcome === "timed-out" || observed.outcome === "output-limit";
  if (!pause || !keptRunning || observed.loading) throw mistake;
  throw mistake.with({
    message: `${mistake.message} It must pause while it runs, and only ${pause} counts as a pause.`,
    advice: observed.outcome === "output-limit" ? { hint: builtInHint("never-pauses") } : {},
  });
}

/** Without a `module`, the first. */
export function mainOf({ assignment }: Session, module?: string): Signature {
  const [main] = signaturesNamed(module === undefined ? MAIN : `${module}.${MAIN}`, assignment.signatures);
  if (!main) throw new Error(`${module ?? "the assignment"} has no main`);
  return main;
}
