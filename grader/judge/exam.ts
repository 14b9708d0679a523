import type { Assignment } from "../assignment/assignment";
import { deriveSeed } from "../common/hash";
import type { Program } from "../languages/language";
import type { Runtimes } from "../sandbox/runtimes";
import type { DeclaredCheck } from "../spec/host";
import { Examinee } from "./examinee";

/** The conditions, which are the same for every program. */
export interface Exam {
  assignment: Assignment;
  seed: number;
  runtimes: Runtimes;
}

export function examineeFor(program: Program, { assignment, runtimes }: Exam): Examinee {
  return new Examinee(program, assignment, runtimes);
}

export function examine(examinee: Examinee, check: DeclaredCheck, { seed }: Exam): Promise<void> {
  return examinee.inSession(guestSeed(seed, check), (session) => check.run(session));
}

export function guestSeed(seed: number, { id }: DeclaredCheck): number {
  return deriveSeed(seed, id, "guest");
}
