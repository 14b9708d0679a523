// A method that has failed its own check may still serve its caller well. So it is blamed only on evidence.

import type { AnyMethods, HelperTest } from "../checks/api";
import { outputIn } from "../checks/call-set";
import { prepareCall } from "../checks/calls";
import type { CheckContext } from "../checks/check";
import { prepareRun } from "../checks/from-spec";
import { newTrace } from "../checks/trace";
import { asMistake, type Mistake } from "../failures/mistake";
import type { Step } from "../failures/reproduce";
import type { SourceLocation } from "../results/results";
import type { Session } from "../runner/session";
import { needsNoObject, type Signature } from "../types/signature";
import { elementType, isSameType, type ValueType } from "../types/value-type";
import { judgedByReference } from "./body-calls";
import type { VariantOutputs } from "./variant-outputs";

const MOST_ELEMENTS = 20;

type Test = HelperTest<AnyMethods, string>;

/** Whether it threw the exception as it did in its own check, fails the spec's test of it, or is wrong on the failing call's own arguments. */
export async function isCauseOf(
  { diagnostics }: Mistake,
  { helper, thrownAt }: { helper: Signature; thrownAt?: SourceLocation },
  session: Session,
  { context, variants }: { context: CheckContext; variants: VariantOutputs },
): Promise<boolean> {
  const { thrownAt: place, helpers = {}, failing } = diagnostics;
  if (place && place.file === thrownAt?.file && place.line === thrownAt.line) return true;
  const test = (helpers as Record<string, Test | undefined>)[helper.name];
  if (Object.hasOwn(helpers, helper.name) && test) return failsTest(test, helper, session, context);
  return failing !== undefined && isWrongOnArgumentsOf(failing.call, helper, session, variants);
}

async function failsTest(
  test: Test,
  { name }: Signature,
  session: Session,
  context: CheckContext,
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
  call: Step,
  signature: Signature,
  session: Session,
  variants: VariantOutputs,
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

/** What a caller most likely hands on: its own arguments, or the elements of one. */
function argumentListsFrom({ signature, args }: Step, { parameters }: Signature): unknown[][] {
  const given = signature.parameters.map((parameter, index) => ({ ...parameter, value: args[index] }));
  const matches = parameters.map(({ name, type }) => {
    const ofType = given.filter((each) => isSameType(each.type, type));
    const isOnlyOfType =
      ofType.length === 1 && parameters.filter((each) => isSameType(each.type, type)).length === 1;
    return isOnlyOfType ? ofType[0] : ofType.find((each) => each.name === name);
  });
  if (matches.every((match) => match !== undefined)) return [matches.map(({ value }) => value)];
  const list = parameters.length === 1 && given.find(({ type }) => isListOf(parameters[0].type, type));
  return list ? (list.value as unknown[]).slice(0, MOST_ELEMENTS).map((element) => [element]) : [];
}

function isListOf(element: ValueType, type: ValueType): boolean {
  const own = elementType(type);
  return own !== undefined && isSameType(own, element);
}
