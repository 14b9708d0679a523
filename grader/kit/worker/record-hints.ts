import { KIT_VERSION } from "../../assignment/kit";
import type { AnswerKey, Variant, WrongVariant } from "../../checks/answers/answer-key";
import {
  nameInHints,
  type Picks,
  type RecordedHints,
  type RecordedMethod,
  storeAnswer,
  storeCall,
  STORED_INVALID,
} from "../../checks/answers/recording";
import type { CallSet } from "../../checks/call-set";
import { messageOf } from "../../common/faults";
import { groupBy } from "../../common/group";
import type { EngineSettings } from "../../grading/engine";
import type { WatchedCall } from "./collect-calls";

/** The calls of a batch share one time limit, like those of a check. */
const BATCH_SIZE = 50;

/** Runs each method's calls on the reference and on the wrong versions, and records the results. */
export async function recordHints(
  entries: readonly WatchedCall[],
  key: AnswerKey,
  { assignment, warn }: EngineSettings,
): Promise<RecordedHints> {
  const methods: RecordedHints["methods"] = {};
  for (const [name, calls] of groupBy(entries, ({ call }) =>
    nameInHints(call.signature, assignment.signatures),
  )) {
    const wrongVariants = await key.wrongVariantsOf(calls[0].call.signature).catch((error: unknown) => {
      warn(`The misconceptions give no hints: ${messageOf(error)}`);
      return [];
    });
    if (wrongVariants.length > 0)
      methods[name] = await recordMethod(callSetsOf(calls), key.references, wrongVariants);
  }
  return { schemaVersion: KIT_VERSION, methods };
}

function callSetsOf(entries: readonly WatchedCall[]): CallSet[] {
  const groups = groupBy(entries, ({ call, watch }) => JSON.stringify([watch, Boolean(call.setup)]));
  return [...groups.values()].flatMap((group) =>
    Array.from({ length: Math.ceil(group.length / BATCH_SIZE) }, (_, part) => ({
      signature: group[0].call.signature,
      watch: group[0].watch,
      calls: group.slice(part * BATCH_SIZE, (part + 1) * BATCH_SIZE).map(({ call }) => call),
    })),
  );
}

async function recordMethod(
  callSets: readonly CallSet[],
  [reference, again]: AnswerKey["references"],
  wrongVariants: readonly WrongVariant[],
): Promise<RecordedMethod> {
  const replies = new Map<string, number>();
  const picksOf = async (variant: Variant): Promise<Picks> => {
    const outputs = await Promise.all(callSets.map((callSet) => variant.outputsFor(callSet)));
    return callSets.flatMap(({ calls, watch }, at) =>
      calls.map((_, index) => {
        const output = outputs[at]?.[index];
        if (!output) return null;
        const text = JSON.stringify(output === "invalid" ? STORED_INVALID : storeAnswer(output, watch));
        if (!replies.has(text)) replies.set(text, replies.size);
        return replies.get(text)!;
      }),
    );
  };

  const references: [Picks, Picks] = [await picksOf(reference), await picksOf(again)];
  const kept: RecordedMethod["suspects"] = [];
  for (const wrongVariant of wrongVariants) {
    const picks = await picksOf(wrongVariant);
    // Leave out a misconception that only a hidden check catches, since its hint would give that check away.
    if (picks.some((pick, index) => pick !== null && pick !== references[0][index]))
      kept.push({ ...wrongVariant.hint, picks });
  }
  return {
    calls: callSets.flatMap(({ calls, watch }) => calls.map((call) => ({ ...storeCall(call), watch }))),
    replies: [...replies.keys()].map((text) => JSON.parse(text) as RecordedMethod["replies"][number]),
    references,
    suspects: kept,
  };
}
