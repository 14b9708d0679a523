/** An error that the person running `grade` must fix. They see only its message. */
export class UserFault extends Error {}

/** A usage error, such as a wrong flag or path. */
export class UsageError extends UserFault {}

/** A manifest, spec or reference that makes grading impossible. */
export class BrokenAssignment extends UserFault {}

export function messageOf(error: unknown): string {
  // Errors from a spec belong to Jest's realm, so `instanceof Error` misses them.
  const hasMessage = typeof error === "object" && error !== null && "message" in error;
  return String(hasMessage ? error.message : error);
}
