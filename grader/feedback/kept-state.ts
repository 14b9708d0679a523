// Finds out whether a call went wrong because of the calls before it.

import type { Call } from "../failures/call";
import { builtInHint } from "../failures/hints";
import { relatedCalls, createsAllObjects, withCallsBefore } from "../failures/history";
import type { FailingCall, Mistake } from "../failures/mistake";
import type { Observed, Session } from "../runner/session";
import type { CallWatch } from "../sandbox/protocol";
import { involves } from "../types/value-type";
import { mapLeaves } from "../types/values";
import { decode, encode, Handle } from "../types/wire";

const MAX_EARLIER_CALLS = 100;
/** Each repeat has a different seed, so a coin toss is mistaken for kept state only once in 4^10 times. */
const REPEATS = 10;

interface Replay {
  /** The calls that were made first, each with its `threw` set. */
  earlier: Call[];
  observed: Observed;
  /** Equal for two replays if their last calls behaved the same. */
  behaviour: string;
}

/** Adds the earlier calls that are needed to reproduce the mistake, and a hint if the call is right without them. */
export async function withKeptState(mistake: Mistake, session: Session): Promise<Mistake> {
  const { failing, endedGuest } = mistake.origin;
  if (!failing || endedGuest || failing.earlier.length > MAX_EARLIER_CALLS) return mistake;
  const { call, earlier } = failing;
  const own = relatedCalls(call, earlier);
  const isComparable = !involves(call.signature.returns, "class") || !failing.watch.value;
  if (own.length === earlier.length || !isComparable || !createsAllObjects([...earlier, call]))
    return mistake;

  const found = await session.experiment((experiment) => compareReplays(failing, own, experiment));
  if (!found) return mistake;
  const needed = found.together.earlier;
  const shown = withCallsBefore(mistake, call, needed, session.program);
  const related = relatedCalls(call, needed);
  const others = needed.filter((step) => !related.includes(step));
  if (!failing.passes(found.alone.observed) || others.some((other) => mayShareState(other, call)))
    return shown;
  const when = call.on ? "without the calls on other objects" : "when it is the first call";
  return shown
    .withLine(`It is right ${when}, but goes wrong after the calls that are shown below.`)
    .with({ advice: { hint: builtInHint(call.on ? "objects-share-state" : "keeps-state") } });
}

/** An assignment may require its static methods to share state, as with `add`, `clear` and `count`. */
function mayShareState({ signature }: Call, call: Call): boolean {
  return call.on ? signature.kind === "static" : signature !== call.signature;
}

/** Replays the call with and without the unrelated calls. Undefined unless they change its behaviour, in the same way under every seed. */
async function compareReplays(
  failing: FailingCall,
  own: Call[],
  session: Session,
): Promise<{ alone: Replay; together: Replay } | undefined> {
  const after = (steps: readonly Call[]): Promise<Replay> =>
    replay(steps, failing.call, failing.watch, session);
  const alone = await after(own);
  const all = await after(failing.earlier);
  if (alone.behaviour === all.behaviour || failing.passes(all.observed)) return undefined;

  // Look for a shorter list of calls that has the same effect.
  let together = all;
  for (let count = 1; count < failing.earlier.length && together === all; count *= 2) {
    const some = await after(withLatest(count, own, failing.earlier));
    if (some.behaviour === all.behaviour) together = some;
  }
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const { earlier, behaviour } of [alone, together])
      if ((await after(earlier)).behaviour !== behaviour) return undefined;
  }
  return { alone, together };
}

/** The related calls, the latest `count` of the others, and the calls that those depend on. */
function withLatest(count: number, own: readonly Call[], earlier: readonly Call[]): Call[] {
  const latest = earlier.filter((step) => !own.includes(step)).slice(-count);
  const leading = latest.flatMap((step) => relatedCalls(step, earlier.slice(0, earlier.indexOf(step))));
  const kept = new Set([...own, ...latest, ...leading]);
  return earlier.filter((step) => kept.has(step));
}

async function replay(
  steps: readonly Call[],
  call: Call,
  watch: CallWatch,
  session: Session,
): Promise<Replay> {
  session.reload();
  // The objects get new handles in each replay.
  const handles = new Map<unknown, Handle>();
  const make = async ({ signature, args, on, made }: Call, watched: CallWatch): Promise<Observed> => {
    const wire = signature.parameters.map(({ type }, index) =>
      encode(mapLeaves(args[index], type, (leaf) => handles.get(leaf) ?? leaf)),
    );
    const observed = await session.call(signature, [wire], { ...watched, on: handles.get(on)?.id });
    const object = made && decode(observed.results?.[0]?.value);
    if (object instanceof Handle) handles.set(made, object);
    return observed;
  };

  const earlier: Call[] = [];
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
    behaviour: JSON.stringify([observed.outcome, error, value, argsAfter, watch.output && printed]),
  };
}
