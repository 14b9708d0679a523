import * as fc from "fast-check";
import type { Signature } from "../assignment/signature";
import { deriveSeed } from "../common/hash";
import type { CaseOptions, Method } from "./api";
import { type Call, prepareCall } from "./calls";

const DEFAULT_DRAWS = 50;
/** A repeated case is drawn again, but an arbitrary may have only a few to give. */
const MOST_ROUNDS = 10;

/** Smallest first, so that the first failure is a small counterexample with no shrinking. */
export function casesFor(signature: Signature, options: CaseOptions<Method>, seed: number): Call[] {
  const { given, draws = DEFAULT_DRAWS, edgeCases = [] } = options;
  const distinct = new Map<string, Call>();
  const add = (args: readonly unknown[]): void => {
    const call = prepareCall(signature, args);
    distinct.set(JSON.stringify(call.wire), call);
  };
  edgeCases.forEach(add);
  const wanted = distinct.size + draws;
  for (let round = 0; given && distinct.size < wanted && round < MOST_ROUNDS; round++) {
    fc.sample(given, {
      seed: deriveSeed(seed, round),
      numRuns: wanted - distinct.size,
      unbiased: true,
    }).forEach(add);
  }
  if (distinct.size === 0) throw new Error("the check has no cases: it needs `given` or `edgeCases`");
  return [...distinct.values()]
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
