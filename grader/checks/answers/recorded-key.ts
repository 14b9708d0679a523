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

const HOW_TO_FIX = `Put the kit's ${KIT.checks} folder back as it was given to you.`;

/** Gets its answers from a kit's files. */
export class RecordedKey implements AnswerKey {
  readonly references = [this.reference(0), this.reference(1)] as const;
  private readonly answers = once(() => this.read<RecordedAnswers>(KIT_FILES.answers));
  /** Read only when a check fails. */
  private readonly methods = once(() => {
    const { methods } = this.read<RecordedHints>(KIT_FILES.hints);
    return new Map(Object.entries(methods).map(([name, method]) => [name, new MethodRecording(method!)]));
  });

  constructor(private readonly kit: Kit) {}

  answersTo({ id, callSet }: CheckOfCases): Promise<Accepted[]> {
    const recorded = new Map(this.answers().checks[id]?.map((each) => [keyOf(each), each.accepted]));
    const answers = callSet.calls.map((call) => {
      const accepted = recorded.get(keyOf(storeCall(call)));
      if (!accepted) throw new BrokenAssignment(`The kit has no answer for a case of ${id}. ${HOW_TO_FIX}`);
      const restored = accepted.map((answer) => (answer ? restoreAnswer(answer) : undefined));
      // A kit from an earlier release may contain such answers.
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
    const recording = this.methods().get(name);
    const variants = recording?.method.suspects.map(({ picks, ...hint }) => ({
      hint,
      outputsFor: (callSet: CallSet) => Promise.resolve(recording.outputsFor(callSet, picks)),
    }));
    return Promise.resolve(variants ?? []);
  }

  private reference(index: number): Variant {
    return {
      outputsFor: (callSet) => {
        const recording = this.methods().get(callSet.signature.name);
        return Promise.resolve(recording?.outputsFor(callSet, recording.method.references[index]));
      },
    };
  }

  private read<Recording extends { schemaVersion: number }>(name: string): Recording {
    const file = path.join(this.kit.folder, name);
    try {
      const recording = JSON.parse(decodeText(readFileSync(file))) as Recording;
      if (recording.schemaVersion === KIT_VERSION) return recording;
    } catch {
      // A missing file and a damaged one get the same message.
    }
    throw new BrokenAssignment(`${file} is missing or damaged. ${HOW_TO_FIX}`);
  }
}

/** The recorded outputs of one method's variants. */
class MethodRecording {
  private readonly indexByCall: Map<string, number>;
  private readonly outputs: (() => CallOutput)[];

  constructor(readonly method: RecordedMethod) {
    this.indexByCall = new Map(method.calls.map((call, index) => [keyOf(call, call.watch), index]));
    this.outputs = method.replies.map((output) =>
      once(() => (output === STORED_INVALID ? "invalid" : restoreAnswer(output))),
    );
  }

  /** Undefined if a call was not recorded, for example because its arguments came from a student's wrong answer. */
  outputsFor({ calls, watch }: CallSet, picks: Picks): Outputs {
    const picked = calls.map((call) => {
      const index = this.indexByCall.get(keyOf(storeCall(call), watch));
      return index === undefined ? null : picks[index];
    });
    return picked.includes(null) ? undefined : picked.map((pick) => this.outputs[pick!]());
  }
}
