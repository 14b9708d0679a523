import type { Lms, Unclaimed } from "../results/results";
import type { Submission } from "./submission";

/** All the students in a run. */
export interface Roster {
  /** Sorted by id. */
  students: Student[];
  /** The LMS, if the class came from a download. */
  source?: Lms;
  unclaimed: Unclaimed[];
}

export interface Student {
  id: string;
  name?: string;
  email?: string;
  /** The name of the Moodle group whose work this is. */
  group?: string;
  /** As in their result. */
  upload?: string;
  /** The LMS marked the work as late. */
  markedLate?: true;
  /** At least one. The members of a group share one Submission object. */
  attempts: Attempt[];
}

export interface Attempt {
  submission: Submission;
  /** In milliseconds, if the input has times. */
  time?: number;
  /** The ids of everyone who submitted it, if there are several. */
  submitters?: string[];
}

export function isTimed({ attempts }: Student): boolean {
  return attempts.every(({ time }) => time !== undefined);
}
