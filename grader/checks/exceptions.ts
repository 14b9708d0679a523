// Exceptions that a check expects.

import { Mistake } from "../failures/mistake";
import type { Program } from "../languages/language";
import type { Observed } from "../runner/session";
import type { Throws } from "./api";

export function validateThrows(throws: Throws): void {
  const names = typeof throws === "object" ? [throws.java, throws.typescript] : [throws];
  if (!names.every((name) => typeof name === "string" && /^\w+$/.test(name)))
    throw new Error(
      "an expected exception is the name of a class, or { java, typescript } with a name for each",
    );
}

export function exceptionIn(throws: Throws, { language }: Program): string {
  return typeof throws === "string" ? throws : throws[language];
}

/** Whether the call itself threw. A stack overflow is a RangeError in JavaScript, but the student's code did not throw it. */
export function isThrow(
  observed: Observed,
  program: Program,
): observed is Extract<Observed, { outcome: "threw" }> {
  return observed.outcome === "threw" && !observed.loading && program.causeOf(observed.error) !== "recursion";
}

export function hasThrown(throws: Throws, observed: Observed, program: Program): boolean {
  return isThrow(observed, program) && observed.kinds.includes(exceptionIn(throws, program));
}

/** If the call threw a different exception, adds the name of the expected one to its failure. */
export function withExpectedException(
  error: unknown,
  observed: Observed,
  throws: Throws,
  program: Program,
): unknown {
  if (!(error instanceof Mistake) || observed.outcome !== "threw" || observed.loading) return error;
  return error.withLine(`It should throw ${exceptionIn(throws, program)}.`);
}
