// Finds out whether a call went wrong because of the calls before it.

import { involves, mapLeaves } from "../types/value-type";
import type { CallWatch } from "../sandbox/protocol";
import { decode, encode, Handle } from "../types/wire";
import { hintOn } from "../failures/hints";
import { leadingTo, makesItsObjects, withCallsBefore } from "../failures/history";
import type { Observed, Session } from "../runner/session";
import { type FailingCall, Mistake } from "../failures/mistake";
import type { Step } from "../failures/reproduce";

const MOST_EARLIER = 100;
/** Each has another seed. A coin passes for state once in 4^10 times. */
const REPEATS = 10;

interface Replay {
  /** With those marked that threw. */
  earlier: Step[];
  observed: Observed;
  /** Equal for equal outcomes of the last call. */
  outcome: string;
}

/** The mistake with the earlier calls that it takes to show it, and a hint if the call is right without them. */
export async function withKeptState(mistake: Mistake, session: Session): Promise<Mistake> {
  const { failing, endedGuest } = mistake.diagnostics;
  if (!failing || endedGuest || failing.earlier.length > MOST_EARLIER) return mistake;
  const { call, earlier } = failing;
  const own = leadingTo(call, earlier);
  const isComparable = !involves(call.signature.returns, "class") || !failing.watch.value;
  if (own.length === earlier.length || !isComparable || !makesItsObjects([...earlier, call])) return mistake;

  const found = await session.experiment((experiment) => compareReplays(failing, own, experiment));
  if (!found) return mistake;
  const shown = withCallsBefore(mistake, call, found.together.earlier, session.program);
  const needed = found.together.earlier;
  const ownOfNeeded = leadingTo(call, needed);
  const others = needed.filter((step) => !ownOfNeeded.includes(step));
  if (!failing.passes(found.alone.observed) || others.some((other) => mayRightlyAffect(other, call)))
    return shown;
  const [without, hint] = call.on
    ? ["Without the calls on other objects", hintOn("objects-share-state")]
    : ["As the first call", hintOn("keeps-state")];
  const message = `${shown.message}\n${without} it is right. It goes wrong after the calls that are shown below.`;
  return new Mistake(message, shown.evidence, { ...shown.diagnostics, hint });
}

/** An assignment may require state that static methods share, as between `add`, `clear` and `count`. */
function mayRightlyAffect({ signature }: Step, call: Step): boolean {
  return call.on ? signature.kind === "static" : signature !== call.signature;
}

/** Undefined unless the other calls change the outcome, and in the same way under every seed. */
async function compareReplays(
  failing: FailingCall,
  own: Step[],
  session: Session,
): Promise<{ alone: Replay; together: Replay } | undefined> {
  const after = (steps: readonly Step[]): Promise<Replay> =>
    replay(steps, failing.call, failing.watch, session);
  const alone = await after(own);
  const all = await after(failing.earlier);
  if (alone.outcome === all.outcome || failing.passes(all.observed)) return undefined;

  let together = all;
  for (let count = 1; count < failing.earlier.length && together === all; count *= 2) {
    const some = await after(withLatest(count, own, failing.earlier));
    if (some.outcome === all.outcome) together = some;
  }
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const { earlier, outcome } of [alone, together])
      if ((await after(earlier)).outcome !== outcome) return undefined;
  }
  return { alone, together };
}

/** The call's own steps, the latest few of the others, and what leads to those. */
function withLatest(count: number, own: readonly Step[], earlier: readonly Step[]): Step[] {
  const latest = earlier.filter((step) => !own.includes(step)).slice(-count);
  const leading = latest.flatMap((step) => leadingTo(step, earlier.slice(0, earlier.indexOf(step))));
  const kept = new Set([...own, ...latest, ...leading]);
  return earlier.filter((step) => kept.has(step));
}

async function replay(
  steps: readonly Step[],
  call: Step,
  watch: CallWatch,
  session: Session,
): Promise<Replay> {
  session.reload();
  // The guest numbers its objects anew.
  const handles = new Map<unknown, Handle>();
  const make = async ({ signature, args, on, made }: Step, watched: CallWatch): Promise<Observed> => {
    const wire = signature.parameters.map(({ type }, index) =>
      encode(mapLeaves(args[index], type, (leaf) => handles.get(leaf) ?? leaf)),
    );
    const observed = await session.call(signature, [wire], { ...watched, on: handles.get(on)?.id });
    const object = made && decode(observed.results?.[0]?.value);
    if (object instanceof Handle) handles.set(made, object);
    return observed;
  };

  const earlier: Step[] = [];
  for (const step of steps) {
    const { outcome } = await make(step, { value: step.made !== undefined });
    earlier.push({ ...step, threw: outcome === "threw" });
  }
  const observed = await make(call, watch);
  const { value, argsAfter, printed } = observed.results?.[0] ?? {};
  const error = observed.outcome === "threw" && observed.error;
  return {
    earlier,
    observed,
    outcome: JSON.stringify([observed.outcome, error, value, argsAfter, watch.output && printed]),
  };
}
