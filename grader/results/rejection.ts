import { messageOf } from "../common/faults";
import type { Status } from "./results";

/** Why a submission cannot be run. It becomes the submission's status and message. */
export class Rejection extends Error {
  constructor(
    readonly status: Exclude<Status, "graded">,
    message: string,
  ) {
    super(message);
  }
}

export function graderError(cause: unknown): Rejection {
  return new Rejection(
    "grader-error",
    `Grading failed, through no fault of the student's: ${messageOf(cause)}`,
  );
}

/** The prefix of the message when a check's own code fails. */
export function inCheck(id: string): string {
  return `in the check ${id}, `;
}
