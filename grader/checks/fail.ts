// The two functions with which a spec reports a failure in its own words.

import { asMistake, Mistake } from "../failures/mistake";
import type { Hint } from "../results/results";
import type { Detail } from "./api";

/** Fails the check with your own message, and optionally figures, a hint and the calls that reproduce the failure. */
export function fail(message: string, ...details: Detail[]): never {
  const given = details.filter((detail) => detail !== undefined);
  const hint = given.find((detail) => "hint" in detail);
  throw new Mistake(message, {
    evidence: { figures: given.filter((detail) => "lines" in detail) },
    advice: {
      hint: hint && validHint(hint),
      reproduction: given.find((detail) => "calls" in detail),
      helpers: given.find((detail) => "helpers" in detail)?.helpers,
    },
  });
}

/** Adds your hint to a failure that a call or an `expect` threw, for you to throw again. Other errors are returned unchanged. */
export function withHint(error: unknown, hint: Hint | undefined, tests?: { helpers: object }): unknown {
  const mistake = asMistake(error);
  if (!mistake || !(hint ?? tests)) return error;
  return mistake.with({
    advice: { ...(hint && { hint: validHint(hint) }), ...(tests && { helpers: tests.helpers }) },
  });
}

function validHint({ misconception, hint }: Hint): Hint {
  if (typeof misconception === "string" && typeof hint === "string") return { misconception, hint };
  throw new Error("a hint is { misconception: its name, hint: its text }");
}
