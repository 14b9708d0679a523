import { UsageError } from "../common/faults";
import { failureFrom } from "../failures/mistake";
import { drawFailure } from "../reports/failure";
import { printable } from "../reports/printable";
import { styleFor } from "../reports/style";
import { MAIN } from "../types/signature";
import { EXIT } from "./exit-codes";
import { watchForInterruption } from "./interruption";
import { LiveCode } from "./live-code";
import { playMain } from "./play-main";
import { type PlayOptions, playSimulation } from "./play-simulation";
import { printLines } from "./print";
import { type IsolationFlag, assignmentNamed, setUpSandbox } from "./setup";

export interface PlayFlags extends IsolationFlag, Pick<PlayOptions, "frames" | "set" | "port" | "open"> {
  seed?: number;
}

const PROGRAM_FAILED = 1;

/** `grade play ASSIGNMENT [PATH]`: runs the simulation of a submission, or of the reference, in the sandbox. */
export async function play(name: string, given: string | undefined, flags: PlayFlags): Promise<number> {
  const signal = watchForInterruption();
  const assignment = await assignmentNamed(name);
  const { playFolder, title } = assignment;
  if (!playFolder && !assignment.signatures.some((signature) => signature.name === MAIN))
    throw new UsageError(`${title} has no main to play, and no "play" folder in its manifest.`);
  if (!playFolder && flags.set) throw new UsageError(`${title} has no settings.`);
  const { confinement } = await setUpSandbox(flags, signal);
  const code = new LiveCode(given, { assignment, confinement }, signal);
  try {
    if (flags.frames === undefined) await code.watch();
    await code.runner();
    const subject = given === undefined ? "the reference" : printable(given);
    const options = { ...flags, code, subject, signal, seed: flags.seed ?? assignment.seed };
    if (!playFolder) return (await playMain(options)) ? EXIT.ok : PROGRAM_FAILED;
    await playSimulation(playFolder, options);
    return EXIT.ok;
  } catch (error) {
    // Ctrl-C is the usual way to stop.
    if (signal.aborted) return EXIT.ok;
    const failure = failureFrom(error);
    if (!failure) throw error;
    printLines(process.stderr, drawFailure(failure, styleFor(process.stderr)));
    return PROGRAM_FAILED;
  } finally {
    await code.end();
  }
}
