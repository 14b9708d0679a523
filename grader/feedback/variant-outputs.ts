import type { Signature } from "../types/signature";
import { messageOf } from "../common/faults";
import type { AnswerKey, WrongVariant, Outputs, Variant } from "../checks/answers/answer-key";
import type { Host } from "../runner/session";
import type { CallSet } from "../checks/call-set";

/** A body may make its calls from a student's own answers, and then few are asked twice. */
const MOST_REMEMBERED = 1000;

/** Puts questions to the reference and to the misconceptions. A class asks the same ones again and again. */
export class VariantOutputs {
  readonly references: AnswerKey["references"];
  private readonly suspects = new Map<Signature, WrongVariant[]>();
  private readonly remembered = new Map<string, Map<Variant, Promise<Outputs>>>();

  constructor(private readonly host: Host) {
    this.references = host.key.references;
  }

  async wrongVariantsOf(signature: Signature): Promise<WrongVariant[]> {
    try {
      const found = this.suspects.get(signature) ?? (await this.host.key.wrongVariantsOf(signature));
      // Of two students who ask at once, both must get the first list: answers are remembered by who gave them.
      if (!this.suspects.has(signature)) this.suspects.set(signature, found);
      return this.suspects.get(signature)!;
    } catch (error) {
      this.host.warn(`The misconceptions give no hints: ${messageOf(error)}`);
      return [];
    }
  }

  async ask(callSet: CallSet, variants: readonly Variant[]): Promise<Outputs[]> {
    if (variants.length === 0) return [];
    const { signature, watch, calls } = callSet;
    const key = JSON.stringify([
      signature.key,
      watch,
      calls.map(({ wire, setup }) => (setup ? [wire, setup] : wire)),
    ]);
    if (this.remembered.size >= MOST_REMEMBERED) this.remembered.clear();
    const known = this.remembered.get(key) ?? new Map<Variant, Promise<Outputs>>();
    this.remembered.set(key, known);
    for (const each of variants) if (!known.has(each)) known.set(each, each.outputsFor(callSet));
    return Promise.all(variants.map((each) => known.get(each)!));
  }
}
