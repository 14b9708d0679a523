import type { Assignment } from "../assignment/assignment";
import { deriveSeed } from "../common/hash";
import type { Program } from "../languages/language";
import type { Confinement } from "../sandbox/confine";
import type { DeclaredCheck } from "../spec/host";
import { Examinee } from "./examinee";

/** The conditions, which are the same for every program. */
export interface Exam {
  assignment: Assignment;
  seed: number;
  confinement: Confinement;
}

export function examineeFor(program: Program, { assignment, confinement }: Exam): Examinee {
  return new Examinee(program, assignment, confinement);
}

export function examine(examinee: Examinee, check: DeclaredCheck, { seed }: Exam): Promise<void> {
  return examinee.inSession(deriveSeed(seed, check.id, "guest"), (session) => check.run(session));
}
