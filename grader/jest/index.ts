// The "plumbline" module, which specs import. It runs inside Jest's sandbox, and only declares checks.

import * as FastCheck from "fast-check";
import type { Check, HelperTests } from "../checks/api";
import type { MethodsOf } from "../checks/spec-types";

export type { Detail, MainRun, ObjectWith } from "../checks/api";
export { fail, withHint } from "../checks/fail";
export type { Figure, Hint } from "../results/results";
export type { StudentObject } from "../checks/spec-types";
export type { Simulation } from "./simulation";
export type HelperTestsFor<Source> = HelperTests<MethodsOf<Source>>;
export type Arbitrary<T> = FastCheck.Arbitrary<T>;

/** fast-check, at the version that Plumbline pins so that a seed always gives the same cases. */
export const fc: typeof FastCheck = FastCheck;

/** The `check` function, typed from signatures.d.ts or from a manifest: `checksFor<typeof assignment>()`. */
export function checksFor<Source>(): Check<MethodsOf<Source>> {
  if (typeof test !== "function") needsEnvironment();
  return check;
}

/** A check is a Jest test that carries its declaration. Our environment reads it from there: see declared-check.ts. */
function check(id: string, title: string, options: object, body?: unknown): void {
  const placeholder = (): never => needsEnvironment();
  test(`${id}: ${title}`, Object.assign(placeholder, { declaration: { id, title, options, body } }));
}

function needsEnvironment(): never {
  throw new Error('"plumbline" works only in a spec, run by `grade` or by `jest --preset plumbline`.');
}
