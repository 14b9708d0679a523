import { setTimeout as sleep } from "node:timers/promises";
import { findAssignment } from "../assignment/find";
import { loadAssignment } from "../assignment/load";
import { MAIN } from "../assignment/signature";
import { WrongCall } from "../common/faults";
import { Examinee } from "../judge/examinee";
import { programAt } from "../judge/one-program";
import { NODE_PROBE } from "../languages/typescript/launch";
import { type Frame, playFrames } from "../play/frames";
import { drawFailure } from "../reports/failure";
import { printableLines } from "../reports/printable";
import { styleFor } from "../reports/style";
import { Rejection } from "../results/rejection";
import { chooseConfinement, type IsolationChoice } from "../sandbox/choose-confinement";
import { Runtimes } from "../sandbox/runtimes";
import { failureFrom } from "../spec/mistake";
import { EXIT } from "./exit-codes";
import { watchForInterruption } from "./interruption";
import { printLines } from "./print";

export interface PlayFlags {
  frames?: number;
  seed?: number;
  isolation: IsolationChoice;
}

const PROGRAM_FAILED = 1;
/** Keeps a program that asks for no pause, or for an hour's, watchable. */
const PAUSE_MS = { least: 16, most: 5000 };

/** `grade play ASSIGNMENT [PATH]`: a submission's animation, or the reference's, from a guest. */
export async function play(name: string, given: string | undefined, flags: PlayFlags): Promise<number> {
  const signal = watchForInterruption();
  const assignment = loadAssignment(findAssignment(name));
  if (!assignment.signatures.some((signature) => signature.name === MAIN)) {
    throw new WrongCall(`${assignment.title} has no main to play.`);
  }
  const { confinement } = chooseConfinement(flags.isolation, NODE_PROBE);
  const program = await programAt(given, assignment).catch((error: unknown) => {
    throw error instanceof Rejection ? new WrongCall(`${given} cannot be played. ${error.message}`) : error;
  });
  const examinee = new Examinee(program, assignment, new Runtimes(confinement, assignment.limits));
  signal.addEventListener("abort", () => void examinee.end());
  try {
    const show = flags.frames === undefined ? animate(signal) : printFrames(flags.frames);
    const ending = await playFrames(examinee, flags.seed ?? assignment.seed, show);
    if (ending === "ended") printLines(process.stderr, ["main() has ended."]);
    if (ending === "blank") printLines(process.stderr, ["main() keeps pausing, but prints nothing."]);
    return ending === "blank" ? PROGRAM_FAILED : EXIT.ok;
  } catch (error) {
    // Ctrl-C is the usual way to leave.
    if (signal.aborted) return EXIT.ok;
    const failure = failureFrom(error);
    if (!failure) throw error;
    printLines(process.stderr, drawFailure(failure, styleFor(process.stderr)));
    return PROGRAM_FAILED;
  } finally {
    await examinee.end();
  }
}

function printFrames(frames: number): (frame: Frame) => Promise<boolean> {
  let shown = 0;
  return ({ text }) => {
    printLines(process.stdout, [...(shown > 0 ? [""] : []), ...printableLines(text)]);
    return Promise.resolve(++shown < frames);
  };
}

/** On a terminal each frame is drawn over the last. */
function animate(signal: AbortSignal): (frame: Frame) => Promise<boolean> {
  const { stdout } = process;
  let height = 0;
  return async ({ text, milliseconds }) => {
    const lines = [...printableLines(text), "", ...(stdout.isTTY ? ["Ctrl-C ends it."] : [])];
    if (stdout.isTTY && height > 0) {
      stdout.moveCursor(0, -height);
      stdout.clearScreenDown();
    }
    printLines(stdout, lines);
    height = lines.length;
    await sleep(Math.min(Math.max(milliseconds, PAUSE_MS.least), PAUSE_MS.most), undefined, { signal });
    return true;
  };
}
