import type { AnswerKey, Outputs, Variant, WrongVariant } from "../checks/answers/answer-key";
import type { CallSet } from "../checks/call-set";
import { messageOf } from "../common/faults";
import type { Signature } from "../types/signature";

/** A body may build its calls from a student's own answers, so the cache could otherwise grow with every student. */
const MAX_CACHED_CALL_SETS = 1000;

/** Runs calls on the reference and the misconceptions. It caches their outputs, since most students need the same ones. */
export class VariantOutputs {
  readonly references: AnswerKey["references"];
  private readonly wrongVariants = new Map<string, Promise<WrongVariant[]>>();
  private readonly cache = new Map<string, Map<Variant, Promise<Outputs>>>();

  constructor(
    private readonly key: AnswerKey,
    private readonly warn: (message: string) => void,
  ) {
    this.references = key.references;
  }

  /** Always the same objects, since outputs are cached by the variant that gave them. */
  async wrongVariantsOf(signature: Signature): Promise<WrongVariant[]> {
    try {
      if (!this.wrongVariants.has(signature.key))
        this.wrongVariants.set(signature.key, this.key.wrongVariantsOf(signature));
      return await this.wrongVariants.get(signature.key)!;
    } catch (error) {
      this.warn(`The misconceptions give no hints: ${messageOf(error)}`);
      return [];
    }
  }

  async outputsFor(callSet: CallSet, variants: readonly Variant[]): Promise<Outputs[]> {
    if (variants.length === 0) return [];
    const { signature, watch, calls } = callSet;
    const key = JSON.stringify([
      signature.key,
      watch,
      calls.map(({ wire, setup }) => (setup ? [wire, setup] : wire)),
    ]);
    if (this.cache.size >= MAX_CACHED_CALL_SETS) this.cache.clear();
    const known = this.cache.get(key) ?? new Map<Variant, Promise<Outputs>>();
    this.cache.set(key, known);
    for (const each of variants) if (!known.has(each)) known.set(each, each.outputsFor(callSet));
    return Promise.all(variants.map((each) => known.get(each)!));
  }
}
