import type * as FastCheck from "fast-check";
import type { Hint } from "../results/results";
import type { Detail } from "../checks/api";

/** The global under which the environment leaves the SpecApi in Jest's sandbox. */
export const SPEC_API = Symbol.for("plumbline.spec-api");

export interface SpecApi {
  check: unknown;
  fail: (message: string, ...details: Detail[]) => never;
  withHint: (error: unknown, hint: Hint | undefined, tests?: { helpers: object }) => unknown;
  fc: typeof FastCheck;
}
