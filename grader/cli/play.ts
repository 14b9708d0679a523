import { findAssignment } from "../assignment/find";
import { loadAssignment } from "../assignment/load";
import { WrongCall } from "../common/faults";
import { failureFrom } from "../failures/mistake";
import { NODE_PROBE } from "../languages/typescript/launch";
import { programAt } from "../prepare/one-program";
import { drawFailure } from "../reports/failure";
import { printable } from "../reports/printable";
import { styleFor } from "../reports/style";
import { Rejection } from "../results/rejection";
import { ProgramRunner } from "../runner/program-runner";
import { chooseConfinement, type IsolationChoice } from "../sandbox/choose-confinement";
import { MAIN } from "../types/signature";
import { EXIT } from "./exit-codes";
import { watchForInterruption } from "./interruption";
import { playMain } from "./play-main";
import { type Playing, playSimulation } from "./play-simulation";
import { printLines } from "./print";

export interface PlayFlags extends Pick<Playing, "frames" | "set" | "port" | "open"> {
  seed?: number;
  isolation: IsolationChoice;
}

const PROGRAM_FAILED = 1;

/** `grade play ASSIGNMENT [PATH]`: a submission's simulation, or the reference's, from a guest. */
export async function play(name: string, given: string | undefined, flags: PlayFlags): Promise<number> {
  const signal = watchForInterruption();
  const assignment = loadAssignment(findAssignment(name));
  const { playFolder, title } = assignment;
  if (!playFolder && !assignment.signatures.some((signature) => signature.name === MAIN))
    throw new WrongCall(`${title} has no main to play, and no "play" folder in its manifest.`);
  if (!playFolder && flags.set) throw new WrongCall(`${title} has no settings.`);
  const { confinement } = chooseConfinement(flags.isolation, NODE_PROBE);
  const program = await programAt(given, assignment).catch((error: unknown) => {
    // Ctrl-C reaches a compiler too, which is no fault of its own.
    if (signal.aborted) return undefined;
    throw error instanceof Rejection ? new WrongCall(`${given} cannot be played. ${error.message}`) : error;
  });
  if (!program) return EXIT.ok;
  const runner = new ProgramRunner(program, { assignment, confinement });
  signal.addEventListener("abort", () => void runner.end());
  try {
    const subject = given === undefined ? "the reference" : printable(given);
    const playing = { ...flags, runner, subject, signal, seed: flags.seed ?? assignment.seed };
    if (!playFolder) return (await playMain(playing)) ? EXIT.ok : PROGRAM_FAILED;
    await playSimulation(playFolder, playing);
    return EXIT.ok;
  } catch (error) {
    // Ctrl-C is the usual way to leave.
    if (signal.aborted) return EXIT.ok;
    const failure = failureFrom(error);
    if (!failure) throw error;
    printLines(process.stderr, drawFailure(failure, styleFor(process.stderr)));
    return PROGRAM_FAILED;
  } finally {
    await runner.end();
  }
}
