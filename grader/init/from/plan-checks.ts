import type { Assignment } from "../../assignment/assignment";
import { homeOf } from "../../assignment/requirements";
import { LiveKey } from "../../checks/answers/live-key";
import type { CheckContext } from "../../checks/check";
import { Catalogue } from "../../checks/sequences/catalogue";
import { Dice } from "../../checks/dice";
import { changesLaterAnswers } from "../../checks/sequences/queries";
import { SequenceReference } from "../../checks/sequences/reference";
import { groupBy } from "../../common/group";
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

  for (const [member, related] of await statefulFunctions(functions, assignment, solutions)) {
    const options = [`calls: ${JSON.stringify(member.module)},`, listOption("methods", related.map(nameOf))];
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

/** The functions that share a module's state, each with all those that its check must call. */
async function statefulFunctions(
  plans: ReadonlyMap<Signature, Plan>,
  assignment: Assignment,
  solutions: Solutions,
): Promise<Map<Signature, Signature[]>> {
  const plain = [...plans.keys()].filter((each) => needsNoObject(each) && each.name !== MAIN);
  const isSilent = (each: Signature): boolean => plans.get(each)!.leftOut.at(0)?.reason === NO_EFFECT;
  const reference = new SequenceReference(await solutions.quickRunner(), 1);
  const stateful = new Map<Signature, Signature[]>();
  for (const [module, members] of groupBy(plain, (each) => each.module)) {
    // A function that seems to do nothing may change what the others return.
    const silent = members.filter(isSilent);
    const catalogue = new Catalogue(module, assignment, { points: 1 });
    const context = { catalogue, dice: new Dice(1), queries: new Set<string>() };
    const related = new Set<Signature>();
    for (const writer of silent) {
      for (const reader of members.filter((each) => plans.get(each)!.checks.length > 0))
        if (await changesLaterAnswers(writer, [...silent, reader], context, reference))
          related.add(writer).add(reader);
    }
    for (const member of related) stateful.set(member, [...related]);
  }
  return stateful;
}
