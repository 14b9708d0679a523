import type { Signature } from "../../assignment/signature";
import { messageOf } from "../../common/faults";
import type { AnswerKey, Suspect, Testimony, Witness } from "../answer-key";
import type { Host } from "../host";
import type { Question } from "./question";

/** A body may make its calls from a student's own answers, and then few are asked twice. */
const MOST_REMEMBERED = 1000;

/** Puts questions to the reference and to the misconceptions. A class asks the same ones again and again. */
export class Witnesses {
  readonly references: AnswerKey["references"];
  private readonly suspects = new Map<Signature, Suspect[]>();
  private readonly remembered = new Map<string, Map<Witness, Promise<Testimony>>>();

  constructor(private readonly host: Host) {
    this.references = host.key.references;
  }

  async suspectsFor(signature: Signature): Promise<Suspect[]> {
    try {
      const found = this.suspects.get(signature) ?? (await this.host.key.suspectsFor(signature));
      // Of two students who ask at once, both must get the first list: answers are remembered by who gave them.
      if (!this.suspects.has(signature)) this.suspects.set(signature, found);
      return this.suspects.get(signature)!;
    } catch (error) {
      this.host.warn(`The misconceptions give no hints: ${messageOf(error)}`);
      return [];
    }
  }

  async ask(question: Question, witnesses: readonly Witness[]): Promise<Testimony[]> {
    if (witnesses.length === 0) return [];
    const { signature, watch, calls } = question;
    const key = JSON.stringify([
      signature.name,
      watch,
      calls.map(({ wire, stage }) => (stage ? [wire, stage] : wire)),
    ]);
    if (this.remembered.size >= MOST_REMEMBERED) this.remembered.clear();
    const known = this.remembered.get(key) ?? new Map<Witness, Promise<Testimony>>();
    this.remembered.set(key, known);
    for (const each of witnesses) if (!known.has(each)) known.set(each, each.repliesTo(question));
    return Promise.all(witnesses.map((each) => known.get(each)!));
  }
}
