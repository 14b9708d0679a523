import type { Assignment } from "../../assignment/assignment";
import { homeOf } from "../../assignment/requirements";
import { LiveKey } from "../../checks/answers/live-key";
import type { CheckContext } from "../../checks/check";
import { Catalogue } from "../../checks/sequences/catalogue";
import { Dice } from "../../checks/sequences/dice";
import { changesLaterAnswers } from "../../checks/sequences/generate";
import { SequenceReference } from "../../checks/sequences/reference";
import type { Solutions } from "../../runner/solutions";
import {
  isRequired,
  MAIN,
  needsNoObject,
  neighboursOf,
  type Signature,
  uniqueName,
} from "../../types/signature";
import { leaveOut, listOption, type Plan } from "./plan";
import { NO_EFFECT, tryFunction } from "./try-function";
import { tryObjects } from "./try-objects";

/** A check for each function, constant and class, or the reason why there can be none. */
export async function planChecks(assignment: Assignment, solutions: Solutions): Promise<Plan> {
  const { signatures, types, seed } = assignment;
  const context: CheckContext = { assignment, seed, key: new LiveKey(solutions, seed, () => undefined) };
  const reference = await solutions.quickRunner();
  const nameOf = (member: Signature): string => uniqueName(member, neighboursOf(member, signatures));

  const plans: Plan[] = [];
  for (const { kind, name } of types)
    if (kind.endsWith("class") && homeOf(name, assignment))
      plans.push(await tryObjects(name, context, solutions));
  const functions = new Map<Signature, Plan>();
  for (const member of signatures.filter((each) => isRequired(each) && each.kind === "static")) {
    const name = nameOf(member);
    functions.set(
      member,
      await (needsNoObject(member)
        ? tryFunction(member, name, reference)
        : tryObjects(name, context, solutions)),
    );
  }

  // A function that seems to do nothing may change what the module's other functions return.
  const checked = [...functions]
    .filter(([each, { checks }]) => checks.length > 0 && each.name !== MAIN)
    .map(([each]) => each);
  const silent = [...functions]
    .filter(([, { leftOut }]) => leftOut.at(0)?.reason === NO_EFFECT)
    .map(([each]) => each);
  for (const member of silent.filter((each) => needsNoObject(each) && each.name !== MAIN)) {
    const siblings = [...silent, ...checked].filter(
      (each) => each.module === member.module && needsNoObject(each) && each.name !== MAIN,
    );
    if (!(await changesState(member, siblings, assignment, solutions))) continue;
    const options = [`calls: ${JSON.stringify(member.module)},`, listOption("methods", siblings.map(nameOf))];
    functions.set(member, { checks: [{ name: nameOf(member), options }], leftOut: [] });
  }

  const hashCodes = signatures.filter(
    (each) => isRequired(each) && each.name === "hashCode" && each.kind === "instance",
  );
  plans.push(...functions.values(), ...hashCodes.map((each) => leaveOut(each, "correct hash codes differ")));
  const leftOut = plans.flatMap((plan) => plan.leftOut).filter(({ signature }) => isRequired(signature));
  return {
    checks: plans.flatMap((plan) => plan.checks),
    leftOut: leftOut.filter(
      ({ signature }, index) => leftOut.findIndex((each) => each.signature === signature) === index,
    ),
  };
}

async function changesState(
  member: Signature,
  siblings: Signature[],
  assignment: Assignment,
  solutions: Solutions,
): Promise<boolean> {
  const catalogue = new Catalogue(member.module, assignment, { points: 1 });
  const context = { catalogue, dice: new Dice(1), queries: new Set<string>(), copies: false };
  return changesLaterAnswers(
    member,
    siblings,
    context,
    new SequenceReference(await solutions.quickRunner(), 1),
  );
}
