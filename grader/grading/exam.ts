import type { Assignment } from "../assignment/assignment";
import { deriveSeed } from "../common/hash";
import type { Program } from "../languages/language";
import type { Runtimes } from "../sandbox/runtimes";
import type { DeclaredCheck } from "../runner/session";
import { ProgramRunner } from "../runner/program-runner";

/** The conditions, which are the same for every program. */
export interface Exam {
  assignment: Assignment;
  seed: number;
  runtimes: Runtimes;
}

export function runnerFor(program: Program, { assignment, runtimes }: Exam): ProgramRunner {
  return new ProgramRunner(program, assignment, runtimes);
}

export function examine(runner: ProgramRunner, check: DeclaredCheck, { seed }: Exam): Promise<void> {
  return runner.inSession(guestSeed(seed, check), (session) => check.run(session));
}

export function guestSeed(seed: number, { id }: DeclaredCheck): number {
  return deriveSeed(seed, id, "guest");
}
