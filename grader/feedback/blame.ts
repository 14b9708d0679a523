// Decides whether a method failed because of a helper that it calls. A helper that failed its own check may still work
// for this caller, so blaming it needs more evidence.

import type { AnyMethods, HelperTest } from "../checks/api";
import { outputIn } from "../checks/call-set";
import { prepareCall } from "../checks/calls";
import type { CheckContext } from "../checks/check";
import { prepareRun } from "../checks/from-spec";
import { newTrace } from "../checks/trace";
import type { Call } from "../failures/call";
import { asMistake, type Mistake } from "../failures/mistake";
import type { SourceLocation } from "../results/results";
import type { Session } from "../runner/session";
import { MAIN, needsNoObject, type Signature } from "../types/signature";
import { elementType, isSameType, type ValueType } from "../types/value-type";
import { judgedByReference } from "./body-calls";
import { callsMethod } from "./source";
import type { VariantOutputs } from "./variant-outputs";

const MAX_ELEMENTS = 20;

type Test = HelperTest<AnyMethods, string>;

/** A method that has failed one of its own checks. */
export interface FaultyMethod {
  method: Signature;
  thrownAt?: SourceLocation;
  /** Whether its only fault is the order of its parameters. The student's own calls probably use that order too. */
  isOnlyReordered: () => Promise<boolean>;
}

/** The caller's mistake, and what is needed to run experiments on it. */
interface Investigation {
  mistake: Mistake;
  session: Session;
  context: CheckContext;
  variants: VariantOutputs;
}

/** The names of the faulty methods that caused the caller's failure. */
export async function helpersToBlame(
  caller: Signature,
  faulty: readonly FaultyMethod[],
  investigation: Investigation,
): Promise<string[]> {
  const names = new Set<string>();
  for (const helper of faulty) {
    const { method } = helper;
    if (method === caller || method.name === MAIN || names.has(method.name)) continue;
    if (!callsMethod(caller, method, investigation.session.program)) continue;
    if ((await isCause(helper, investigation)) && !(await helper.isOnlyReordered())) names.add(method.name);
  }
  return [...names];
}

/** Whether it threw on the same line as in its own check, fails the spec's test of it, or is wrong on the failing call's arguments. */
async function isCause({ method, thrownAt }: FaultyMethod, investigation: Investigation): Promise<boolean> {
  const { thrownAt: place, failing } = investigation.mistake.origin;
  if (place && place.file === thrownAt?.file && place.line === thrownAt.line) return true;
  const tests = (investigation.mistake.advice.helpers ?? {}) as Record<string, Test | undefined>;
  const test = Object.hasOwn(tests, method.name) && tests[method.name];
  if (test) return failsTest(test, method, investigation);
  return failing !== undefined && isWrongOnArgumentsOf(failing.call, method, investigation);
}

async function failsTest(
  test: Test,
  { name }: Signature,
  { session, context }: Investigation,
): Promise<boolean> {
  const id = `test of ${name}`;
  // A kit has no answers to compare with.
  if (typeof test !== "function" && !test.rule)
    throw new Error(`the ${id} needs a \`rule\`, or to be a body`);
  const run =
    typeof test === "function"
      ? prepareRun({ id, options: { points: 0 }, body: test }, context)
      : prepareRun({ id, options: { ...test, points: 0, calls: name } }, context);
  try {
    await session.experiment((experiment) => run(experiment, newTrace()));
    return false;
  } catch (error) {
    if (!asMistake(error)) throw error;
    return true;
  }
}

async function isWrongOnArgumentsOf(
  call: Call,
  signature: Signature,
  { session, variants }: Investigation,
): Promise<boolean> {
  if (!needsNoObject(signature) || signature.returns.kind === "void") return false;
  const calls = argumentListsFrom(call, signature).map((args) => prepareCall(signature, args));
  if (calls.length === 0) return false;
  const watch = { value: true };
  const wires = calls.map(({ wire }) => wire);
  const observed = await session.experiment((experiment) => experiment.call(signature, wires, watch));
  const [judged] = observed ? await judgedByReference([{ signature, calls, watch, observed }], variants) : [];
  if (!judged) return false;
  return calls.some((each, index) => {
    const output = outputIn(judged.observed, index, each, watch);
    return output === "invalid" || !judged.isRight(output, index);
  });
}

/** Guesses what the caller passes to the helper: its own arguments, or the elements of one of them. */
function argumentListsFrom({ signature, args }: Call, { parameters }: Signature): unknown[][] {
  const given = signature.parameters.map((parameter, index) => ({ ...parameter, value: args[index] }));
  const matches = parameters.map(({ name, type }) => {
    const ofType = given.filter((each) => isSameType(each.type, type));
    const isOnlyOfType =
      ofType.length === 1 && parameters.filter((each) => isSameType(each.type, type)).length === 1;
    return isOnlyOfType ? ofType[0] : ofType.find((each) => each.name === name);
  });
  if (matches.every((match) => match !== undefined)) return [matches.map(({ value }) => value)];
  const list = parameters.length === 1 && given.find(({ type }) => isListOf(parameters[0].type, type));
  return list ? (list.value as unknown[]).slice(0, MAX_ELEMENTS).map((element) => [element]) : [];
}

function isListOf(element: ValueType, type: ValueType): boolean {
  const own = elementType(type);
  return own !== undefined && isSameType(own, element);
}
