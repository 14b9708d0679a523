import * as fc from "fast-check";
import type { Signature } from "../assignment/signature";
import type { CaseOptions, Method } from "./api";
import { type Call, prepareCall } from "./calls";

const DEFAULT_DRAWS = 50;

/** Smallest first, so that the first failure is a small counterexample with no shrinking. */
export function casesFor(signature: Signature, options: CaseOptions<Method>, seed: number): Call[] {
  const { given, draws = DEFAULT_DRAWS, edgeCases = [] } = options;
  const drawn = given ? fc.sample(given, { seed, numRuns: draws, unbiased: true }) : [];
  const calls = [...edgeCases, ...drawn].map((args) => prepareCall(signature, args));
  const distinct = [...new Map(calls.map((call) => [JSON.stringify(call.wire), call])).values()];
  if (distinct.length === 0) throw new Error("the check has no cases: it needs `given` or `edgeCases`");
  return distinct
    .map((call) => ({ call, bulk: total(call.args, bulkOf), magnitude: total(call.args, magnitudeOf) }))
    .sort((a, b) => a.bulk - b.bulk || a.magnitude - b.magnitude)
    .map(({ call }) => call);
}

function total(value: unknown, measure: (scalar: unknown) => number): number {
  return Array.isArray(value)
    ? value.reduce((sum: number, each) => sum + total(each, measure), 0)
    : measure(value);
}

function bulkOf(scalar: unknown): number {
  return typeof scalar === "string" ? scalar.length : 1;
}

function magnitudeOf(scalar: unknown): number {
  return Number.isFinite(scalar) ? Math.abs(scalar as number) : 0;
}
