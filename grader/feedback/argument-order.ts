// Finds out whether a check would pass if a method got its arguments in another order.

import { MAIN, needsNoObject, type Signature } from "../types/signature";
import type { Declaration } from "../languages/language";
import type { Hint } from "../results/results";
import { type CallResult, endsGuest } from "../sandbox/protocol";
import { encode } from "../types/wire";
import { hintOn } from "../failures/hints";
import type { Session } from "../runner/session";
import type { FailingCall } from "../failures/mistake";
import { type CheckRun, newTrace, type Trace } from "../checks/trace";
import { overriding } from "../runner/override";

const MOST_PARAMETERS = 6;
const MOST_SCREENED = 120;
const MOST_RERUNS = 12;
/** Each costs a time limit and a new guest. */
const MOST_ENDINGS = 3;
/** With fewer calls, some order may well pass by chance. */
const FEWEST_CALLS = 5;

/** For each of the student's parameters, the required one whose argument it gets. */
type Order = number[];

/** A check that has run on this program. */
export interface Examined {
  run: CheckRun;
  trace: Trace;
  failing?: FailingCall;
}

/** The "named" orders are those that the names of the student's parameters suggest, for methods that are quick to try. */
export async function hintOnOrder(
  failed: Examined,
  passed: readonly Examined[],
  session: Session,
  which: "any" | "named",
): Promise<Hint | undefined> {
  const methods = [...failed.trace.methods].filter((each) => which === "any" || needsNoObject(each));
  for (const signature of methods) {
    const declaration = session.program.guessDeclaration(signature);
    const needsNames = which === "named" || callsOf(signature, failed.trace) < FEWEST_CALLS;
    const orders = await screen(
      ordersOf(signature, declaration, needsNames),
      signature,
      failed.failing,
      session,
    );
    const checks = [failed, ...passed.filter(({ trace }) => trace.methods.has(signature))];
    for (const order of orders.slice(0, MOST_RERUNS)) {
      if (await allPass(checks, signature, order, session)) return describe(order, signature, declaration);
    }
  }
  const method = methods.find((each) => each === failed.failing?.call.signature);
  return method && hintOnNames(method, session.program.guessDeclaration(method));
}

/** The handout's very names in another order are a mistake, even where a second one keeps any order from passing. */
function hintOnNames(
  { name, parameters }: Signature,
  declaration: Declaration | undefined,
): Hint | undefined {
  const required = parameters.map((each) => each.name);
  const declared = declaration?.parameters.map((each) => each.name) ?? [];
  const isReordered =
    String(declared) !== String(required) && String(declared.toSorted()) === String(required.toSorted());
  if (!isReordered) return undefined;
  return hintOn(
    "parameters-in-another-order",
    `Your ${name} takes (${declared.join(", ")}), but must take (${required.join(", ")}).`,
  );
}

function callsOf(signature: Signature, { judged, asked }: Trace): number {
  const callSets = [judged ?? [], asked].flat().filter((each) => each.signature === signature);
  return new Set(callSets.flatMap(({ calls }) => calls.map(({ wire }) => JSON.stringify(wire)))).size;
}

/** The likeliest first: by the student's names, and then by how few parameters move. */
function ordersOf(signature: Signature, declaration: Declaration | undefined, needsNames: boolean): Order[] {
  const { name, parameters: required } = signature;
  if (name === MAIN || required.length > MOST_PARAMETERS) return [];
  const declared = declaration?.parameters ?? [];
  const isNamedAs = (at: number, from: number): boolean =>
    areAlike(declared.at(at)?.name, required[from].name);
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
    .slice(0, MOST_SCREENED)
    .map(({ order }) => order);
}

/** Such as "col" and "column". */
function areAlike(declared: string | undefined, required: string): boolean {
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

/** The orders in which the failing call is right, where that call can be made by itself. */
async function screen(
  orders: Order[],
  signature: Signature,
  failing: FailingCall | undefined,
  session: Session,
): Promise<Order[]> {
  if (failing?.call.signature !== signature || !needsNoObject(signature)) return orders;
  const { call, watch } = failing;
  const cases = [call.args.map((value) => encode(value))];
  const kept: Order[] = [];
  for (let rest = orders, endings = 0; rest.length > 0 && endings < MOST_ENDINGS; endings++) {
    const observations = await session.experiment((experiment) =>
      Promise.all(
        rest.map((order) =>
          reordered(experiment, signature, order).call(signature, cases, { ...watch, setup: call.setup }),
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
  checks: readonly Examined[],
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

function describe(
  order: Order,
  { kind, name, parameters }: Signature,
  declaration: Declaration | undefined,
): Hint {
  const names = parameters.map((parameter) => parameter.name);
  const callWith = (list: string[]): string =>
    `${kind === "constructor" ? "new " : ""}${name}(${list.join(", ")})`;
  const isDeclaredRight = names.every((each, at) => areAlike(declaration?.parameters.at(at)?.name, each));
  return hintOn(
    isDeclaredRight ? "mixes-up-parameters" : "parameters-in-another-order",
    `Your code passes this check when it is called as ${callWith(order.map((from) => names[from]))}, but it must work as ${callWith(names)}.`,
  );
}
