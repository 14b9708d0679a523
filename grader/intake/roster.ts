import type { Lms, Unclaimed } from "../results/results";
import type { Submission } from "./submission";

/** Everybody whose work a run was given. */
export interface Roster {
  /** Sorted by id. */
  students: Student[];
  /** Where the class came as a download. */
  source?: Lms;
  unclaimed: Unclaimed[];
}

export interface Student {
  id: string;
  name?: string;
  email?: string;
  /** The name of the Moodle group whose work this is. */
  group?: string;
  /** The LMS's own mark. */
  markedLate?: true;
  /** One or more. The members of a group share one Submission object. */
  attempts: Attempt[];
}

export interface Attempt {
  submission: Submission;
  /** In milliseconds, where the input has it. */
  time?: number;
  /** The ids of all who handed it in, where they are several. */
  submitters?: string[];
}

export function isTimed({ attempts }: Student): boolean {
  return attempts.every(({ time }) => time !== undefined);
}
