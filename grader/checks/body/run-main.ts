import { MAIN, type Signature } from "../../types/signature";
import type { MainOptions, MainRun } from "../api";
import { asSeen } from "../../compare/text";
import { mistakeIn } from "../../failures/explain";
import { hintOn } from "../../failures/hints";
import type { Observed, Session } from "../../runner/session";
import { Mistake } from "../../failures/mistake";

export async function runMain(
  session: Session,
  { pauses, outlasts = pauses }: MainOptions,
): Promise<MainRun> {
  if (!Number.isInteger(pauses) || !Number.isInteger(outlasts) || pauses < 1) {
    throw new Error("runMain needs a whole number of `pauses`, 1 or more");
  }
  session.reload();
  const [watched, unwatched] = await Promise.all([
    startMain(session, pauses),
    outlasts > pauses ? session.resume({ pauses: outlasts - pauses }) : undefined,
  ]);
  const last = watched.outcome === "paused" && unwatched ? unwatched : watched;
  expectRunningOrEnded(last, session);

  const text = watched.printed ?? "";
  const ends = (watched.pauses ?? []).slice(0, pauses).map(([offset]) => offset);
  if (watched.outcome === "returned") ends.push(text.length);
  return {
    printed: ends.map((end, index) => asSeen(text.slice(ends[index - 1] ?? 0, end))),
    pauses: (watched.pauseCount ?? 0) + (unwatched?.pauseCount ?? 0),
    ended: last.outcome === "returned",
  };
}

export function startMain(session: Session, pauses: number): Promise<Observed> {
  return session.run(mainOf(session), { output: true, pauses });
}

/** Throws the Mistake if `main` neither paused nor returned. */
export function expectRunningOrEnded(observed: Observed, session: Session): void {
  if (observed.outcome === "paused" || observed.outcome === "returned") return;
  const { message, evidence, diagnostics } = mistakeIn(
    observed,
    { signature: mainOf(session), text: `${MAIN}()` },
    session,
  );
  const { pause } = session.assignment;
  const ranOn =
    !observed.loading && (observed.outcome === "timed-out" || observed.outcome === "output-limit");
  const reminder = ranOn && pause ? ` It must pause as it goes, and only ${pause} counts as a pause.` : "";
  throw new Mistake(
    message + reminder,
    { location: evidence.location },
    {
      ...diagnostics,
      hint: observed.outcome === "output-limit" && reminder ? hintOn("never-pauses") : diagnostics.hint,
    },
  );
}

export function mainOf({ assignment }: Session): Signature {
  const main = assignment.signatures.find(({ name }) => name === MAIN);
  if (!main) throw new Error("the manifest requires no main");
  return main;
}
