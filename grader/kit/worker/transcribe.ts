import { KIT_VERSION } from "../../assignment/kit";
import { messageOf } from "../../common/faults";
import { groupBy } from "../../common/group";
import type { AnswerKey, Suspect, Witness } from "../../spec/answer-key";
import type { Question } from "../../spec/diagnosis/question";
import {
  type Picks,
  type RecordedHints,
  type RecordedMethod,
  storeAnswer,
  storeCall,
} from "../../spec/recording";
import type { Entry } from "./questionnaire";

/** So many calls share a time limit, as those of a check do. */
const CALLS_AT_ONCE = 50;

/** Puts the calls of each method to the reference and to its wrong versions. */
export async function transcribe(
  entries: readonly Entry[],
  key: AnswerKey,
  warn: (message: string) => void,
): Promise<RecordedHints> {
  const methods: RecordedHints["methods"] = {};
  for (const [name, own] of groupBy(entries, ({ call }) => call.signature.name)) {
    const suspects = await key.suspectsFor(own[0].call.signature).catch((error: unknown) => {
      warn(`The misconceptions give no hints: ${messageOf(error)}`);
      return [];
    });
    if (suspects.length > 0)
      methods[name] = await transcribeMethod(questionsOf(own), key.references, suspects);
  }
  return { schemaVersion: KIT_VERSION, methods };
}

function questionsOf(entries: readonly Entry[]): Question[] {
  const alike = groupBy(entries, ({ call, watch }) => JSON.stringify([watch, Boolean(call.stage)]));
  return [...alike.values()].flatMap((group) =>
    Array.from({ length: Math.ceil(group.length / CALLS_AT_ONCE) }, (_, part) => ({
      signature: group[0].call.signature,
      watch: group[0].watch,
      calls: group.slice(part * CALLS_AT_ONCE, (part + 1) * CALLS_AT_ONCE).map(({ call }) => call),
    })),
  );
}

async function transcribeMethod(
  questions: readonly Question[],
  [reference, again]: AnswerKey["references"],
  suspects: readonly Suspect[],
): Promise<RecordedMethod> {
  const replies = new Map<string, number>();
  const picksOf = async (witness: Witness): Promise<Picks> => {
    const testimonies = await Promise.all(questions.map((question) => witness.repliesTo(question)));
    return questions.flatMap(({ calls, watch }, at) =>
      calls.map((_, index) => {
        const reply = testimonies[at]?.[index];
        if (!reply) return null;
        const text = JSON.stringify(reply === "derailed" ? reply : storeAnswer(reply, watch));
        if (!replies.has(text)) replies.set(text, replies.size);
        return replies.get(text)!;
      }),
    );
  };

  const references: [Picks, Picks] = [await picksOf(reference), await picksOf(again)];
  const kept: RecordedMethod["suspects"] = [];
  for (const suspect of suspects) {
    const picks = await picksOf(suspect);
    // One that only a hidden check catches is never named in a kit, and its hint would give that check away.
    if (picks.some((pick, index) => pick !== null && pick !== references[0][index]))
      kept.push({ ...suspect.hint, picks });
  }
  return {
    calls: questions.flatMap(({ calls, watch }) => calls.map((call) => ({ ...storeCall(call), watch }))),
    replies: [...replies.keys()].map((text) => JSON.parse(text) as RecordedMethod["replies"][number]),
    references,
    suspects: kept,
  };
}
