// A method that has failed its own check may still serve its caller well. So it is blamed only on evidence.

import { needsNoObject, type Signature } from "../../assignment/signature";
import { elementType } from "../../assignment/value-type";
import type { SourceLocation } from "../../results/results";
import type { AnyMethods, HelperTest } from "../api";
import { prepareCall } from "../calls";
import { examinationFor } from "../examination";
import type { Host, Session } from "../host";
import { asMistake, type Mistake } from "../mistake";
import { newNotes } from "../notes";
import type { Step } from "../reproduce";
import { trialsOf } from "./body-trials";
import { replyIn } from "./question";
import type { Witnesses } from "./witnesses";

const MOST_ELEMENTS = 20;

type Test = HelperTest<AnyMethods, string>;

/** Whether it threw the exception as it did in its own check, fails the spec's test of it, or is wrong on the failing call's own arguments. */
export async function isCauseOf(
  { leads }: Mistake,
  { helper, thrownAt }: { helper: Signature; thrownAt?: SourceLocation },
  session: Session,
  { host, witnesses }: { host: Host; witnesses: Witnesses },
): Promise<boolean> {
  const { thrownAt: place, helpers = {}, failing } = leads;
  if (place && place.file === thrownAt?.file && place.line === thrownAt.line) return true;
  const test = (helpers as Record<string, Test | undefined>)[helper.name];
  if (Object.hasOwn(helpers, helper.name) && test) return failsTest(test, helper, session, host);
  return failing !== undefined && isWrongOnArgumentsOf(failing.call, helper, session, witnesses);
}

async function failsTest(test: Test, { name }: Signature, session: Session, host: Host): Promise<boolean> {
  const id = `test of ${name}`;
  // A kit has no answers to compare with.
  if (typeof test !== "function" && !test.rule)
    throw new Error(`the ${id} needs a \`rule\`, or to be a body`);
  const examination =
    typeof test === "function"
      ? examinationFor(id, { points: 0 }, test, host)
      : examinationFor(id, { ...test, points: 0, calls: name }, undefined, host);
  try {
    await session.aside((aside) => examination(aside, newNotes()));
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
  witnesses: Witnesses,
): Promise<boolean> {
  if (!needsNoObject(signature) || signature.returns === "void") return false;
  const calls = argumentListsFrom(call, signature).map((args) => prepareCall(signature, args));
  if (calls.length === 0) return false;
  const watch = { value: true };
  const wires = calls.map(({ wire }) => wire);
  const observed = await session.aside((aside) => aside.call(signature, wires, watch));
  const [trial] = observed ? await trialsOf([{ signature, calls, watch, observed }], witnesses) : [];
  if (!trial) return false;
  return calls.some((each, index) => {
    const reply = replyIn(trial.observed, index, each, watch);
    return reply === "derailed" || !trial.isRight(reply, index);
  });
}

/** What a caller most likely hands on: its own arguments, or the elements of one. */
function argumentListsFrom({ signature, args }: Step, { parameters }: Signature): unknown[][] {
  const given = signature.parameters.map((parameter, index) => ({ ...parameter, value: args[index] }));
  const matches = parameters.map(({ name, type }) => {
    const ofType = given.filter((each) => each.type === type);
    const isOnlyOfType = ofType.length === 1 && parameters.filter((each) => each.type === type).length === 1;
    return isOnlyOfType ? ofType[0] : ofType.find((each) => each.name === name);
  });
  if (matches.every((match) => match !== undefined)) return [matches.map(({ value }) => value)];
  const list = parameters.length === 1 && given.find(({ type }) => elementType(type) === parameters[0].type);
  return list ? (list.value as unknown[]).slice(0, MOST_ELEMENTS).map((element) => [element]) : [];
}
