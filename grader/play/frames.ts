import type { ProgramRunner } from "../runner/program-runner";
import { asSeen } from "../compare/text";
import { expectRunningOrEnded, startMain } from "../checks/body/run-main";

export interface Frame {
  text: string;
  /** How long the program asked to pause after it. */
  milliseconds: number;
}

/** Pauses in a row with nothing printed, after which there is clearly nothing to see. */
const MOST_BLANK_FRAMES = 1000;

/**
 * Runs `main` in a guest, a pause at a time, and hands over what it printed before each. It stops when
 * `show` answers false or `main` ends, and throws the Mistake if `main` fails.
 */
export async function playFrames(
  runner: ProgramRunner,
  seed: number,
  show: (frame: Frame) => Promise<boolean>,
): Promise<"stopped" | "ended" | "blank"> {
  const session = await runner.openSession(seed);
  let blanks = 0;
  for (
    let observed = await startMain(session, 1);
    ;
    observed = await session.resume({ output: true, pauses: 1 })
  ) {
    expectRunningOrEnded(observed, session);
    const text = asSeen(observed.printed ?? "").replace(/^\n+|\s*\n\s*$/g, "");
    blanks = text === "" ? blanks + 1 : 0;
    if (text !== "" && !(await show({ text, milliseconds: observed.pauses?.[0]?.[1] ?? 0 })))
      return "stopped";
    if (observed.outcome === "returned") return "ended";
    if (blanks > MOST_BLANK_FRAMES) return "blank";
    runner.renewBudget();
  }
}
