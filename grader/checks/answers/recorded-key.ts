import { readFileSync } from "node:fs";
import path from "node:path";
import { type Kit, KIT, KIT_FILES, KIT_VERSION } from "../../assignment/kit";
import { decodeText } from "../../common/decode";
import { BrokenAssignment } from "../../common/faults";
import { once } from "../../common/once";
import type { Signature } from "../../types/signature";
import type { CallOutput, CallSet } from "../call-set";
import type { Accepted, AnswerKey, CheckOfCases, Outputs, Variant, WrongVariant } from "./answer-key";
import { whyNotComparable } from "./comparable";
import {
  keyOf,
  type Picks,
  type RecordedAnswers,
  type RecordedHints,
  type RecordedMethod,
  restoreAnswer,
  storeCall,
  STORED_INVALID,
} from "./recording";

const REMEDY = `Put the kit's ${KIT.checks} folder back as it was given to you.`;

/** Gets its answers from a kit's files. */
export class RecordedKey implements AnswerKey {
  readonly references = [this.reference(0), this.reference(1)] as const;
  private readonly answers = once(() => this.read<RecordedAnswers>(KIT_FILES.answers));
  /** Read only when a check fails. */
  private readonly methods = once(() => {
    const { methods } = this.read<RecordedHints>(KIT_FILES.hints);
    return new Map(Object.entries(methods).map(([name, method]) => [name, new Transcript(method!)]));
  });

  constructor(private readonly kit: Kit) {}

  answersTo({ id, callSet }: CheckOfCases): Promise<Accepted[]> {
    const recorded = new Map(this.answers().checks[id]?.map((each) => [keyOf(each), each.accepted]));
    const answers = callSet.calls.map((call) => {
      const accepted = recorded.get(keyOf(storeCall(call)));
      if (!accepted) throw new BrokenAssignment(`The kit has no answer for a case of ${id}. ${REMEDY}`);
      const restored = accepted.map((answer) => (answer ? restoreAnswer(answer) : undefined));
      // An earlier release recorded such answers.
      const problem = restored.map((answer) => answer && whyNotComparable(call, answer)).find(Boolean);
      if (problem)
        throw new BrokenAssignment(
          `The kit's answer for ${id} cannot be used: ${problem} Ask for a new kit.`,
        );
      return restored;
    });
    return Promise.resolve(answers);
  }

  wrongVariantsOf({ name }: Signature): Promise<WrongVariant[]> {
    const transcript = this.methods().get(name);
    const suspects = transcript?.method.suspects.map(({ picks, ...hint }) => ({
      hint,
      outputsFor: (callSet: CallSet) => Promise.resolve(transcript.outputsFor(callSet, picks)),
    }));
    return Promise.resolve(suspects ?? []);
  }

  private reference(index: number): Variant {
    return {
      outputsFor: (callSet) => {
        const transcript = this.methods().get(callSet.signature.name);
        return Promise.resolve(transcript?.outputsFor(callSet, transcript.method.references[index]));
      },
    };
  }

  private read<Recording extends { schemaVersion: number }>(name: string): Recording {
    const file = path.join(this.kit.folder, name);
    try {
      const recording = JSON.parse(decodeText(readFileSync(file))) as Recording;
      if (recording.schemaVersion === KIT_VERSION) return recording;
    } catch {
      // Whatever is wrong with it, the remedy is the same.
    }
    throw new BrokenAssignment(`${file} is missing or damaged. ${REMEDY}`);
  }
}

/** All that was recorded of one method. */
class Transcript {
  private readonly indexes: Map<string, number>;
  private readonly replies: (() => CallOutput)[];
  /** Every suspect is asked the same calls. */
  private readonly placesOf = new WeakMap<CallSet["calls"], (number | undefined)[]>();

  constructor(readonly method: RecordedMethod) {
    this.indexes = new Map(method.calls.map((call, index) => [keyOf(call, call.watch), index]));
    this.replies = method.replies.map((output) =>
      once(() => (output === STORED_INVALID ? "invalid" : restoreAnswer(output))),
    );
  }

  /** A call that was made from a student's own wrong answer may not be there. */
  outputsFor({ calls, watch }: CallSet, picks: Picks): Outputs {
    if (!this.placesOf.has(calls))
      this.placesOf.set(
        calls,
        calls.map((call) => this.indexes.get(keyOf(storeCall(call), watch))),
      );
    const picked = this.placesOf.get(calls)!.map((place) => (place === undefined ? null : picks[place]));
    return picked.includes(null) ? undefined : picked.map((pick) => this.replies[pick!]());
  }
}
