import type { Trace } from "../checks/trace";
import { Mistake } from "../failures/mistake";
import type { Session } from "../runner/session";
import type { Signature } from "../types/signature";
import { isInside, stubOf } from "./source";

/** Replaces the failure with a short one, if the check needed a method that is not written yet. */
export function asUnwritten(
  { advice, origin }: Mistake,
  called: Signature | undefined,
  { methods }: Trace,
  session: Session,
): Mistake | undefined {
  const location = origin.thrownAt;
  // If a spec caught the exception and added a hint, that hint takes precedence.
  if (origin.wasNotCalled || (location && advice.hint)) return undefined;
  const { assignment, program } = session;
  const isCause = (method: Signature): boolean => {
    if (location) return isInside(location, method, program) && stubOf(method, session) === "throws";
    const stub = methods.has(method) && stubOf(method, session);
    return stub === "untouched" || (stub === "marked" && method === called);
  };
  const method = [...(called ? [called] : []), ...methods, ...assignment.signatures].find(isCause);
  if (!method) return undefined;
  const name = {
    static: method.name,
    instance: `${method.module}.${method.name}`,
    constructor: `${method.name}'s constructor`,
  }[method.kind];
  return new Mistake(`${name} is not written yet.`, {
    evidence: { unwritten: name, location: location ?? program.guessDeclaration(method)?.location },
  });
}
