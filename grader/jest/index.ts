// All that a spec imports from "plumbline". This file runs inside Jest's sandbox and is only a doorway:
// the work is done outside, by the environment.

import type * as FastCheck from "fast-check";
import { type Check, Detail, type HelperTests, MainRun } from "../checks/api";
import { Figure, Hint } from "../results/results";
import { type MethodsOf, StudentObject } from "../types/spec-types";
import { SPEC_API, type SpecApi } from "./doorway";
import { Simulation } from "./simulation";

export type { Figure, Hint } from "../results/results";
export type { Detail, MainRun } from "../checks/api";
export type { Simulation } from "./simulation";
export type { StudentObject } from "../types/spec-types";
export type HelperTestsFor<Manifest extends { modules: object }> = HelperTests<MethodsOf<Manifest>>;
export type Arbitrary<T> = FastCheck.Arbitrary<T>;

const api = Reflect.get(globalThis, SPEC_API) as SpecApi | undefined;
if (!api)
  throw new Error(
    '"plumbline" works only in a spec, run by `grade` or by Jest with Plumbline\'s environment.',
  );

/** The `check` function, typed from a manifest: `checksFor<typeof assignment>()`. */
export const checksFor = <Manifest extends { modules: object }>(): Check<MethodsOf<Manifest>> =>
  api.check as Check<MethodsOf<Manifest>>;

/** Fails the check in your own words, with figures to draw, a hint and the calls that show it. */
export const fail: SpecApi["fail"] = api.fail;

/** A failure that a call or an `expect` threw, with your hint, to throw again. Any other error is left as it is. */
export const withHint: SpecApi["withHint"] = api.withHint;

/** fast-check, at the version that Plumbline pins so that a seed always gives the same cases. */
export const fc: typeof FastCheck = api.fc;
