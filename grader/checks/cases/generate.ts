import * as fc from "fast-check";
import type { Assignment } from "../../assignment/assignment";
import { deriveSeed } from "../../common/hash";
import type { Call } from "../../failures/call";
import { argumentListsFor } from "../../types/generators";
import { MAIN, type Signature } from "../../types/signature";
import { elementCount, magnitudeOf } from "../../types/size";
import type { Case, CaseOptions, Method } from "../api";
import { prepareCall } from "../calls";
import { Dice } from "../dice";
import { prepareWithSetup } from "./setup";
import { varied } from "./variations";

const DEFAULT_CASE_COUNT = 50;
/** Duplicate cases are replaced with new ones, but an arbitrary may have only a few distinct values. */
const MAX_ROUNDS = 10;

/** Smallest first, so that the first failure is a small counterexample without any shrinking. */
export function casesFor(
  signature: Signature,
  options: CaseOptions<Method>,
  seed: number,
  assignment: Assignment,
): Call[] {
  const { draws = DEFAULT_CASE_COUNT, edgeCases = [], precondition } = options;
  const arbitrary = arbitraryFor(signature, options);
  const vary = variationFor(signature, options, new Dice(seed), assignment);
  const distinct = new Map<string, Call>();
  const add = (given: Case<Method>, isGenerated: boolean): void => {
    const hasSetup = typeof given === "object" && !Array.isArray(given);
    const call = hasSetup ? prepareWithSetup(signature, given, assignment) : prepareCall(signature, given);
    const key = JSON.stringify([call.wire, call.setup]);
    const byName = Object.fromEntries(
      signature.parameters.map(({ name }, index) => [name, call.args[index]]),
    );
    if (isGenerated && precondition && !precondition(byName)) return;
    if (!distinct.has(key)) distinct.set(key, { ...call, isGenerated });
  };
  for (const given of edgeCases) add(given, false);
  const wanted = distinct.size + draws;
  for (let round = 0; arbitrary && distinct.size < wanted && round < MAX_ROUNDS; round++) {
    // A precondition may reject most cases.
    const numRuns = precondition ? wanted : wanted - distinct.size;
    for (const given of fc.sample(arbitrary, { seed: deriveSeed(seed, round), numRuns, unbiased: true }))
      if (distinct.size < wanted) add(vary(given), true);
  }
  const calls = [...distinct.values()];
  if (calls.length === 0) throw new Error("the check has no cases: it needs `given` or `edgeCases`");
  if (calls.some(({ setup }) => !setup !== !calls[0].setup))
    throw new Error("its cases must be all argument lists, or all objects such as { args, input }");
  const sized = calls.map((call) => {
    const inputs = [call.args, call.setup?.input ?? [], call.setup?.files ?? []];
    return { call, elements: elementCount(inputs), magnitude: magnitudeOf(inputs) };
  });
  return sized.sort((a, b) => a.elements - b.elements || a.magnitude - b.magnitude).map(({ call }) => call);
}

/** Whether any of a check's arguments are generated from their declared types. */
export function generatesFromTypes({ given, draws, edgeCases }: CaseOptions<Method>): boolean {
  if (!given) return draws !== undefined || edgeCases === undefined;
  const isArbitrary = typeof given.generate === "function";
  return !isArbitrary;
}

/** A manifest's `modules` keep the cases that they have always had, since kits store their answers by case. */
function variationFor(
  { name, parameters }: Signature,
  options: CaseOptions<Method>,
  dice: Dice,
  { isFromReference }: Assignment,
): (given: Case<Method>) => Case<Method> {
  const { given = {}, specialValues } = options;
  if (!generatesFromTypes(options) || name === MAIN || !(isFromReference ?? specialValues))
    return (args) => args;
  return (args) =>
    varied(args as unknown[], parameters, (each) => !(each.name in given), specialValues ?? [], dice);
}

function arbitraryFor(
  signature: Signature,
  options: CaseOptions<Method>,
): fc.Arbitrary<Case<Method>> | undefined {
  if (!generatesFromTypes(options)) return options.given as fc.Arbitrary<Case<Method>> | undefined;
  if (signature.name === MAIN && !options.given) return fc.constant({});
  return argumentListsFor(signature, options.given as Record<string, fc.Arbitrary<unknown>> | undefined);
}
