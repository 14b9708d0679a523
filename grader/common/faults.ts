/** Something that the person running `grade` must put right. Its message is all that they see. */
export class UserFault extends Error {}

/** A wrong flag or path. */
export class WrongCall extends UserFault {}

/** A manifest, spec or reference that cannot grade anybody. */
export class BrokenAssignment extends UserFault {}

export function messageOf(error: unknown): string {
  // Errors from a spec belong to Jest's realm, so `instanceof Error` misses them.
  const hasMessage = typeof error === "object" && error !== null && "message" in error;
  return String(hasMessage ? error.message : error);
}
