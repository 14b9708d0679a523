import type { Signature } from "../../assignment/signature";
import { messageOf } from "../../common/faults";
import { mistakeIn } from "../explain";
import { type Host, type Session, settleWait, type WrongVersion } from "../host";
import { askEach, type Question, type Reply, replyIn } from "./question";

/** The reference is asked under two seeds, to see whether it is random. */
type Witness = WrongVersion | "reference" | "reference again";

/** Undefined from one that cannot be run, which costs a hint and never a score. */
type Testimony = Reply[] | undefined;

/** A body may make its calls from a student's own answers, and then few are asked twice. */
const MOST_REMEMBERED = 1000;

/** Puts questions to the reference and to the misconceptions. A class asks the same ones again and again. */
export class Witnesses {
  private readonly remembered = new Map<string, Map<Witness, Promise<Testimony>>>();

  constructor(private readonly host: Host) {}

  wrongVersionsOf(signature: Signature): Promise<WrongVersion[]> {
    return this.host.wrongVersionsOf(signature).catch((error: unknown) => {
      this.host.warn(`The misconceptions give no hints: ${messageOf(error)}`);
      return [];
    });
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
    for (const each of witnesses) if (!known.has(each)) known.set(each, this.hear(question, each));
    return Promise.all(witnesses.map((each) => known.get(each)!));
  }

  private async hear(question: Question, witness: Witness): Promise<Testimony> {
    // A body may well ask what the reference cannot answer, if it passes on a student's wrong result.
    if (typeof witness === "string")
      return this.host
        .withSolution(undefined, witness, (session) => repliesOf(question, session))
        .catch(() => undefined);
    try {
      return await witness.inSession((session) =>
        repliesOf({ ...question, signature: witness.signature }, session),
      );
    } catch (error) {
      this.host.warn(`${witness.misconception.path} gives no hint: ${messageOf(error)}`);
      return undefined;
    }
  }
}

async function repliesOf(question: Question, session: Session): Promise<Reply[]> {
  const { calls, watch, signature } = question;
  return (await askEach(question, session)).map((observed, index) => {
    if (!observed.loading && ["returned", "threw", "starved"].includes(observed.outcome))
      return replyIn(settleWait(observed, false), 0, calls[index], watch);
    // Without its arguments, which may be a hidden check's.
    throw mistakeIn(observed, { signature, text: signature.name }, session);
  });
}
