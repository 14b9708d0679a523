import { keyOf, storeCall } from "../../checks/answers/recording";
import type { PreparedCheck } from "../../checks/check";
import type { Trace } from "../../checks/trace";
import type { Call } from "../../failures/call";
import type { Engine } from "../../grading/engine";
import type { CallWatch } from "../../sandbox/protocol";
import { tryInPlace } from "../../verify/worker/wrong-versions";

export interface WatchedCall {
  call: Call;
  watch: CallWatch;
}

/** A check's body may pass a wrong result to its next call. Only the most common of such calls are recorded. */
const MAX_CALLS_AFTER_MISTAKES = 200;

/** Collects the calls that the checks may make, so that a kit can record each misconception's results for them. */
export async function collectCalls(engine: Engine): Promise<WatchedCall[]> {
  if (engine.settings.assignment.referenceFolder === undefined) return [];
  const reference = await engine.solutions.newRunner();
  const versions = await engine.solutions.wrongVersions().catch(() => []);
  const calls = new Map<string, WatchedCall & { programs: Set<unknown> }>();
  const checksWithBody = new Set<PreparedCheck>();
  let program: unknown = reference;

  const checks = engine.checks.map((check) => {
    const recording: PreparedCheck = {
      ...check,
      async run(session, trace) {
        await check.run(session, trace).finally(() => {
          if (trace.bodyCalls.length > 0) checksWithBody.add(recording);
          for (const [key, call] of callsIn(trace)) {
            if (!calls.has(key)) calls.set(key, { ...call, programs: new Set() });
            calls.get(key)!.programs.add(program);
          }
        });
      },
    };
    return recording;
  });

  for (const check of checks) await engine.runCheck(check, reference);
  if (versions.length === 0) return [];
  const onReference = [...calls.values()];

  // A body may make extra calls when a program fails, to choose a hint.
  for (const version of versions) {
    program = version;
    await tryInPlace(version, reference, [...checksWithBody]);
  }
  const others = [...calls.values()]
    .slice(onReference.length)
    .sort((a, b) => b.programs.size - a.programs.size);
  return [...onReference, ...others.slice(0, MAX_CALLS_AFTER_MISTAKES)];
}

function callsIn({ judged, bodyCalls }: Trace): [key: string, call: WatchedCall][] {
  const callSets = judged ? [judged] : bodyCalls.filter(({ watch }) => watch.value);
  return callSets.flatMap(({ signature, calls, watch }) =>
    calls.map((call): [string, WatchedCall] => [
      signature.key + keyOf(storeCall(call), watch),
      { call, watch },
    ]),
  );
}
