import * as fc from "fast-check";
import type { Assignment } from "../../assignment/assignment";
import { MAIN, type Signature } from "../../types/signature";
import { deriveSeed } from "../../common/hash";
import type { Case, CaseOptions, Method } from "../api";
import { type Call, prepareCall } from "../calls";
import { argumentListsFor } from "../../types/generators";
import { elementCount, magnitudeOf } from "../../types/size";
import { prepareWithSetup } from "./setup";

const DEFAULT_CASE_COUNT = 50;
/** A repeated case is drawn again, but an arbitrary may have only a few to give. */
const MOST_ROUNDS = 10;

/** Smallest first, so that the first failure is a small counterexample with no shrinking. */
export function casesFor(
  signature: Signature,
  options: CaseOptions<Method>,
  seed: number,
  assignment: Assignment,
): Call[] {
  const { draws = DEFAULT_CASE_COUNT, edgeCases = [] } = options;
  const source = sourceOf(signature, options);
  const distinct = new Map<string, Call>();
  const add = (given: Case<Method>): void => {
    const hasSetup = typeof given === "object" && !Array.isArray(given);
    const call = hasSetup ? prepareWithSetup(signature, given, assignment) : prepareCall(signature, given);
    distinct.set(JSON.stringify([call.wire, call.setup]), call);
  };
  edgeCases.forEach(add);
  const wanted = distinct.size + draws;
  for (let round = 0; source && distinct.size < wanted && round < MOST_ROUNDS; round++) {
    fc.sample(source, {
      seed: deriveSeed(seed, round),
      numRuns: wanted - distinct.size,
      unbiased: true,
    }).forEach(add);
  }
  const calls = [...distinct.values()];
  if (calls.length === 0) throw new Error("the check has no cases: it needs `given` or `edgeCases`");
  if (calls.some(({ setup }) => !setup !== !calls[0].setup))
    throw new Error("its cases must be all argument lists, or all objects such as { args, input }");
  return calls
    .map((call) => ({ call, parts: [call.args, call.setup?.input ?? [], call.setup?.files ?? []] }))
    .map(({ call, parts }) => ({ call, bulk: elementCount(parts), magnitude: magnitudeOf(parts) }))
    .sort((a, b) => a.bulk - b.bulk || a.magnitude - b.magnitude)
    .map(({ call }) => call);
}

/** Whether any of a check's arguments come from their types alone. */
export function generatesFromTypes({ given, draws, edgeCases }: CaseOptions<Method>): boolean {
  return given ? typeof given.generate !== "function" : draws !== undefined || edgeCases === undefined;
}

function sourceOf(
  signature: Signature,
  options: CaseOptions<Method>,
): fc.Arbitrary<Case<Method>> | undefined {
  if (!generatesFromTypes(options)) return options.given as fc.Arbitrary<Case<Method>> | undefined;
  if (signature.name === MAIN && !options.given) return fc.constant({});
  return argumentListsFor(signature, options.given as Record<string, fc.Arbitrary<unknown>> | undefined);
}
