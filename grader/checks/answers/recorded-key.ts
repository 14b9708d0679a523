import { HOW_TO_FIX_KIT, type Kit, KIT_FILES, readKitFile } from "../../assignment/kit";
import { BrokenAssignment } from "../../common/faults";
import { once } from "../../common/once";
import type { Signature } from "../../types/signature";
import type { CallOutput, CallSet } from "../call-set";
import type { Sequence } from "../sequences/sequence";
import type {
  Accepted,
  AnswerKey,
  CheckOfCases,
  CheckOfSequences,
  Outputs,
  Variant,
  WrongVariant,
} from "./answer-key";
import { whyNotComparable } from "./comparable";
import {
  keyOf,
  nameInHints,
  type Picks,
  type RecordedAnswers,
  type RecordedHints,
  type RecordedMethod,
  restoreAnswer,
  storeCall,
  STORED_INVALID,
} from "./recording";
import { restoreSequences } from "./stored-sequences";

/** Gets its answers from a kit's files. */
export class RecordedKey implements AnswerKey {
  readonly references = [this.reference(0), this.reference(1)] as const;
  private readonly answers = once(() => readKitFile<RecordedAnswers>(this.kit, KIT_FILES.answers));
  /** Read only when a check fails. */
  private readonly methods = once(() => {
    const { methods } = readKitFile<RecordedHints>(this.kit, KIT_FILES.hints);
    return new Map(Object.entries(methods).map(([name, method]) => [name, new MethodRecording(method!)]));
  });

  constructor(
    private readonly kit: Kit,
    private readonly signatures: readonly Signature[],
  ) {}

  answersTo({ id, callSet }: CheckOfCases): Promise<Accepted[]> {
    const recorded = new Map(this.answers().checks[id]?.map((each) => [keyOf(each), each.accepted]));
    const answers = callSet.calls.map((call) => {
      const accepted = recorded.get(keyOf(storeCall(call)));
      if (!accepted)
        throw new BrokenAssignment(`The kit has no answer for a case of ${id}. ${HOW_TO_FIX_KIT}`);
      const restored = accepted.map((answer) => (answer ? restoreAnswer(answer) : undefined));
      // A kit from an earlier release may contain such answers.
      const problem = restored
        .map((answer) => answer && !answer.thrown && whyNotComparable(call, answer))
        .find(Boolean);
      if (problem)
        throw new BrokenAssignment(
          `The kit's answer for ${id} cannot be used: ${problem} Ask for a new kit.`,
        );
      return restored;
    });
    return Promise.resolve(answers);
  }

  sequencesFor({ id }: CheckOfSequences): Promise<Sequence[]> {
    const stored = this.answers().sequences?.[id];
    if (!stored) throw new BrokenAssignment(`The kit has no answers for ${id}. ${HOW_TO_FIX_KIT}`);
    return Promise.resolve(restoreSequences(stored, this.signatures));
  }

  wrongVariantsOf(required: Signature): Promise<WrongVariant[]> {
    const recording = this.methods().get(nameInHints(required, this.signatures));
    const variants = recording?.method.suspects.map(({ picks, ...hint }) => ({
      hint,
      outputsFor: (callSet: CallSet) => Promise.resolve(recording.outputsFor(callSet, picks)),
    }));
    return Promise.resolve(variants ?? []);
  }

  private reference(index: number): Variant {
    return {
      outputsFor: (callSet) => {
        const recording = this.methods().get(nameInHints(callSet.signature, this.signatures));
        return Promise.resolve(recording?.outputsFor(callSet, recording.method.references[index]));
      },
    };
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
