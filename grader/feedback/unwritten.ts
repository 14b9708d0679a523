import type { Signature } from "../types/signature";
import type { Session } from "../runner/session";
import { Mistake } from "../failures/mistake";
import type { Trace } from "../checks/trace";
import { isInside, stubOf } from "./source";

/** A short failure in place of this one, if the check needed a method that is not written yet. */
export function asUnwritten(
  { diagnostics }: Mistake,
  called: Signature | undefined,
  { methods }: Trace,
  session: Session,
): Mistake | undefined {
  const location = diagnostics.thrownAt;
  // A spec that catches an exception to give it a hint has the last word.
  if (diagnostics.wasNotCalled || (location && diagnostics.hint)) return undefined;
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
    unwritten: name,
    location: location ?? program.guessDeclaration(method)?.location,
  });
}
