import { UsageError } from "../common/faults";
import { failureFrom } from "../failures/mistake";
import { programAt } from "../prepare/one-program";
import { drawFailure } from "../reports/failure";
import { printable } from "../reports/printable";
import { styleFor } from "../reports/style";
import { Rejection } from "../results/rejection";
import { ProgramRunner } from "../runner/program-runner";
import { MAIN } from "../types/signature";
import { EXIT } from "./exit-codes";
import { watchForInterruption } from "./interruption";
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
  const { confinement } = setUpSandbox(flags, signal);
  const program = await programAt(given, assignment).catch((error: unknown) => {
    // Ctrl-C also kills a running compiler, which is not an error.
    if (signal.aborted) return undefined;
    throw error instanceof Rejection ? new UsageError(`${given} cannot be played. ${error.message}`) : error;
  });
  if (!program) return EXIT.ok;
  const runner = new ProgramRunner(program, { assignment, confinement });
  signal.addEventListener("abort", () => void runner.end());
  try {
    const subject = given === undefined ? "the reference" : printable(given);
    const options = { ...flags, runner, subject, signal, seed: flags.seed ?? assignment.seed };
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
    await runner.end();
  }
}
