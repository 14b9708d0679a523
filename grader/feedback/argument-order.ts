// Finds out whether a check would pass if a method received its arguments in a different order.

import { type CheckRun, newTrace, type Trace } from "../checks/trace";
import { builtInHint } from "../failures/hints";
import type { FailingCall } from "../failures/mistake";
import type { Declaration } from "../languages/language";
import type { Hint } from "../results/results";
import { overriding } from "../runner/override";
import type { Session } from "../runner/session";
import { type CallResult, endsGuest } from "../sandbox/protocol";
import { MAIN, needsNoObject, type Signature } from "../types/signature";

const MAX_PARAMETERS = 6;
const MAX_ORDERS = 120;
const MAX_RERUNS = 12;
/** An order that ends the guest may cost a whole time limit. */
const MAX_ENDED_GUESTS = 3;
/** With fewer calls, a wrong order may pass by chance. */
const MIN_CALLS = 5;

/** For each of the student's parameters, the index of the required parameter whose argument it receives. */
type Order = number[];

/** A check that has run on this program. */
export interface CompletedRun {
  run: CheckRun;
  trace: Trace;
}

/**
 * Looks for an order that passes the failed check and the method's earlier checks. "named" is the quick search: it tries
 * only the orders that the student's parameter names suggest, and only for methods without objects.
 */
export async function findOrderHint(
  failed: CompletedRun,
  failing: FailingCall | undefined,
  passed: readonly CompletedRun[],
  session: Session,
  which: "any" | "named",
): Promise<Hint | undefined> {
  const methods = [...failed.trace.methods].filter((each) => which === "any" || needsNoObject(each));
  for (const signature of methods) {
    const declaration = session.program.guessDeclaration(signature);
    const needsNames = which === "named" || countDistinctCalls(signature, failed.trace) < MIN_CALLS;
    const orders = await filterByFailingCall(
      candidateOrders(signature, declaration, needsNames),
      signature,
      failing,
      session,
    );
    const checks = [failed, ...passed.filter(({ trace }) => trace.methods.has(signature))];
    for (const order of orders.slice(0, MAX_RERUNS)) {
      if (await allPass(checks, signature, order, session))
        return hintForOrder(order, signature, declaration);
    }
  }
  const method = methods.find((each) => each === failing?.call.signature);
  return method && hintForReorderedNames(method, session.program.guessDeclaration(method));
}

/** The handout's exact names in a different order are a mistake, even if a second bug keeps every order from passing. */
function hintForReorderedNames(
  { name, parameters }: Signature,
  declaration: Declaration | undefined,
): Hint | undefined {
  const required = parameters.map((each) => each.name);
  const declared = declaration?.parameters.map((each) => each.name) ?? [];
  const isReordered =
    String(declared) !== String(required) && String(declared.toSorted()) === String(required.toSorted());
  if (!isReordered) return undefined;
  return builtInHint(
    "parameters-in-another-order",
    `Your ${name} takes (${declared.join(", ")}), but must take (${required.join(", ")}).`,
  );
}

function countDistinctCalls(signature: Signature, { judged, bodyCalls }: Trace): number {
  const callSets = [judged ?? [], bodyCalls].flat().filter((each) => each.signature === signature);
  return new Set(callSets.flatMap(({ calls }) => calls.map(({ wire }) => JSON.stringify(wire)))).size;
}

/** Most likely first: the orders that fit the student's names, and then those that move the fewest parameters. */
function candidateOrders(
  signature: Signature,
  declaration: Declaration | undefined,
  needsNames: boolean,
): Order[] {
  const { name, parameters: required } = signature;
  if (name === MAIN || required.length > MAX_PARAMETERS) return [];
  const declared = declaration?.parameters ?? [];
  const isNamedAs = (at: number, from: number): boolean =>
    areSimilarNames(declared.at(at)?.name, required[from].name);
  const isMisplaced = (at: number): boolean =>
    !isNamedAs(at, at) && required.some((_, from) => isNamedAs(at, from));
  if (needsNames && !required.some((_, at) => isMisplaced(at))) return [];

  return permutations([...required.keys()])
    .filter((order) => order.every((from, at) => declared.at(at)?.type?.fits(required[from].type) ?? true))
    .map((order) => ({
      order,
      moved: order.filter((from, at) => from !== at).length,
      named: order.filter((from, at) => isMisplaced(at) && isNamedAs(at, from)).length,
    }))
    .filter(({ moved, named }) => moved > 0 && (named > 0 || !needsNames))
    .sort((a, b) => b.named - a.named || a.moved - b.moved)
    .slice(0, MAX_ORDERS)
    .map(({ order }) => order);
}

/** Such as "col" and "column". */
function areSimilarNames(declared: string | undefined, required: string): boolean {
  if (!declared) return false;
  const [first, second] = [declared.toLowerCase(), required.toLowerCase()];
  return first.startsWith(second) || second.startsWith(first);
}

function permutations(items: number[]): Order[] {
  if (items.length < 2) return [items];
  return items.flatMap((first) =>
    permutations(items.filter((each) => each !== first)).map((rest) => [first, ...rest]),
  );
}

/** Keeps the orders in which the failing call is right. Keeps all of them if that call cannot be made on its own. */
async function filterByFailingCall(
  orders: Order[],
  signature: Signature,
  failing: FailingCall | undefined,
  session: Session,
): Promise<Order[]> {
  if (failing?.call.signature !== signature || !needsNoObject(signature)) return orders;
  const { call, watch } = failing;
  const kept: Order[] = [];
  let rest = orders;
  for (let endedGuests = 0; rest.length > 0 && endedGuests < MAX_ENDED_GUESTS; endedGuests++) {
    const observations = await session.experiment((experiment) =>
      Promise.all(
        rest.map((order) =>
          reordered(experiment, signature, order).call(signature, [call.wire], {
            ...watch,
            setup: call.setup,
          }),
        ),
      ),
    );
    if (!observations) return [];
    kept.push(...rest.filter((_, index) => failing.passes(observations[index])));
    const ending = observations.findIndex(endsGuest);
    rest = ending < 0 ? [] : rest.slice(ending + 1);
  }
  return kept;
}

async function allPass(
  checks: readonly CompletedRun[],
  signature: Signature,
  order: Order,
  session: Session,
): Promise<boolean> {
  for (const { run } of checks) {
    const passes = await session.experiment((experiment) =>
      run(reordered(experiment, signature, order), newTrace()).then(
        () => true,
        () => false,
      ),
    );
    if (!passes) return false;
  }
  return true;
}

/** A session that passes the arguments of `method` in this order. */
function reordered(session: Session, method: Signature, order: Order): Session {
  const arrange = <T>(items: readonly T[]): T[] => order.map((from) => items[from]);
  const arranged = { ...method, parameters: arrange(method.parameters) };
  const restore = ({ argsAfter, sharedRows, ...rest }: CallResult): CallResult => ({
    ...rest,
    argsAfter: argsAfter && order.map((_, from) => argsAfter[order.indexOf(from)]),
    sharedRows: sharedRows && [order[sharedRows[0]], sharedRows[1], sharedRows[2]],
  });
  return overriding(session, {
    async call(signature, cases, options) {
      if (signature !== method) return session.call(signature, cases, options);
      const observed = await session.call(arranged, cases.map(arrange), options);
      return { ...observed, results: observed.results?.map(restore) };
    },
  });
}

function hintForOrder(
  order: Order,
  { kind, name, parameters }: Signature,
  declaration: Declaration | undefined,
): Hint {
  const names = parameters.map((parameter) => parameter.name);
  const callWith = (list: string[]): string =>
    `${kind === "constructor" ? "new " : ""}${name}(${list.join(", ")})`;
  const isDeclaredRight = names.every((each, at) =>
    areSimilarNames(declaration?.parameters.at(at)?.name, each),
  );
  return builtInHint(
    isDeclaredRight ? "mixes-up-parameters" : "parameters-in-another-order",
    `Your code passes this check when it is called as ${callWith(order.map((from) => names[from]))}, but it must work as ${callWith(names)}.`,
  );
}
