import { expectRunningOrEnded, startMain } from "../checks/body/run-main";
import { asSeen } from "../compare/text";
import type { ProgramRunner } from "../runner/program-runner";

export interface Frame {
  text: string;
  /** How long the program asked to pause after it. */
  milliseconds: number;
}

/** We give up after this many pauses in a row with nothing printed. */
const MAX_BLANK_FRAMES = 1000;

/**
 * Runs `main` in a guest from one pause to the next, and calls `show` with what it printed in between. Stops when
 * `show` returns false or `main` ends. Throws a Mistake if `main` fails.
 */
export async function playFrames(
  runner: ProgramRunner,
  seed: number,
  show: (frame: Frame) => Promise<boolean>,
): Promise<"stopped" | "ended" | "blank"> {
  const session = await runner.openSession(seed);
  let blanks = 0;
  let observed = await startMain(session, 1);
  for (;;) {
    expectRunningOrEnded(observed, session);
    const text = asSeen(observed.printed ?? "").replace(/^\n+|\s*\n\s*$/g, "");
    blanks = text === "" ? blanks + 1 : 0;
    const [, milliseconds = 0] = observed.pauses?.[0] ?? [];
    if (text !== "" && !(await show({ text, milliseconds }))) return "stopped";
    if (observed.outcome === "returned") return "ended";
    if (blanks > MAX_BLANK_FRAMES) return "blank";
    runner.renewBudget();
    observed = await session.resume({ output: true, pauses: 1 });
  }
}
