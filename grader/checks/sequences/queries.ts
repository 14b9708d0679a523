// Finds out which members only look at an object, by trying them on the reference.

import type { Signature } from "../../types/signature";
import { encode } from "../../types/wire";
import { Accident } from "../answers/solution-answer";
import type { Answer } from "../calls";
import { SequenceBuilder } from "./builder";
import type { BuildContext } from "./context";
import type { SequenceReference } from "./reference";

const QUERY_TRIAL_SCALES = [3, 3, 5, 10];

/** A member is a query if calling it never changes the reference's answers to later calls. */
export async function findQueries(context: BuildContext, reference: SequenceReference): Promise<Set<string>> {
  const members = context.catalogue.reachableMembers();
  const isRead = ({ access }: Signature): boolean => access === "get" || access === "iterate";
  const queries = new Set(members.filter(isRead).map(({ key }) => key));
  for (const member of members.filter((each) => each.returns.kind !== "void" && !isRead(each))) {
    const siblings = members.filter((each) => each.module === member.module && each.kind === member.kind);
    if (!(await changesLaterAnswers(member, siblings, context, reference))) queries.add(member.key);
  }
  return queries;
}

export async function changesLaterAnswers(
  member: Signature,
  siblings: readonly Signature[],
  context: BuildContext,
  reference: SequenceReference,
): Promise<boolean> {
  for (const scale of QUERY_TRIAL_SCALES)
    if (await changesInOneTrial(member, siblings, new SequenceBuilder(context, scale), reference))
      return true;
  return false;
}

async function changesInOneTrial(
  member: Signature,
  siblings: readonly Signature[],
  builder: SequenceBuilder,
  reference: SequenceReference,
): Promise<boolean> {
  const on = member.kind === "instance" ? builder.create(member.module) : undefined;
  // Members that take arguments tend to put something in, and the others to take it out or to show it.
  const filling = siblings.filter(({ parameters }) => parameters.length > 0);
  for (const each of [...filling, ...filling, ...filling].slice(-12)) builder.call(each, on);
  builder.call(member, on);
  const tested = builder.steps.findLast(({ signature }) => signature === member)!;
  const count = builder.steps.length;
  for (const each of [member, ...siblings]) builder.call(each, on);

  const { steps, answers } = await reference.withoutAccidents(builder.steps);
  const later = steps.filter((step) => builder.steps.indexOf(step) >= count);
  const others = steps.filter((step) => step !== tested);
  if (others.length === steps.length || later.length === 0) return false;
  const without = await reference.run(others);
  return later.some(
    (step) => behaviourOf(answers[steps.indexOf(step)]) !== behaviourOf(without.at(others.indexOf(step))),
  );
}

/** Objects are numbered in the order in which they appear, so their numbers are left out. */
export function behaviourOf(answer: Answer | Accident | undefined): string {
  if (!answer || answer instanceof Accident) return "accident";
  const { returned, printed, thrown, argsAfter, callbacks } = answer;
  return JSON.stringify([encode([returned, argsAfter, callbacks]), printed, thrown]).replace(
    /"handle","id":-?\d+/g,
    "",
  );
}
