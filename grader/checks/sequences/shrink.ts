// Finds a shorter sequence that still fails.

import { handlesIn } from "../../failures/history";
import type { Session } from "../../runner/session";
import { type CaseSetup, endsGuest } from "../../sandbox/protocol";
import type { Answer } from "../calls";
import type { Failure, SequenceJudge } from "./judge";
import { keepSteps, renumbered, runSteps, type Step } from "./sequence";

const MAX_TRIALS = 400;

export interface ShrinkContext {
  judge: SequenceJudge;
  setup?: CaseSetup;
  /** The reference's answers, or undefined if it crashes. A kit has no reference. */
  replay?: (steps: Step[]) => Promise<Answer[] | undefined>;
}

export async function shrink(failure: Failure, context: ShrinkContext, session: Session): Promise<Failure> {
  const shrinker = new Shrinker(failure, context, session);
  await shrinker.removeQueries();
  await shrinker.removeRuns();
  await shrinker.repeatArguments();
  return { ...shrinker.best, steps: renumbered(shrinker.best.steps) };
}

class Shrinker {
  private trialsLeft: number;

  constructor(
    public best: Failure,
    private readonly context: ShrinkContext,
    private readonly session: Session,
  ) {
    // Each trial of an endless loop would cost a whole time limit.
    this.trialsLeft = endsGuest(best.observed.at(-1)!) ? 0 : MAX_TRIALS;
  }

  /** Also removes the calls on unrelated objects. That changes none of the reference's answers, so it works in a kit too. */
  async removeQueries(): Promise<void> {
    const { steps, answers, observed } = this.best;
    const needed = new Set([steps.at(-1)!]);
    const objects = new Set<number | undefined>();
    for (const step of steps.toReversed()) {
      const { signature, isQuery, made } = step;
      const isRelated =
        signature.kind === "static" ||
        handlesIn({ ...step, made: undefined }).some(({ id }) => objects.has(id));
      const changes = !isQuery && signature.kind !== "constructor" && isRelated;
      if (changes || (made && objects.has(made.id))) needed.add(step);
      if (needed.has(step)) for (const { id } of handlesIn(step)) objects.add(id);
    }
    const kept = <Item>(items: Item[]): Item[] => items.filter((_, index) => needed.has(steps[index]));
    if (needed.size === steps.length) return;
    if (this.trialsLeft === 0)
      this.best = { steps: kept(steps), answers: kept(answers), observed: kept(observed) };
    else await this.tryOut(kept(steps), this.context.replay ? undefined : kept(answers));
  }

  /** Removes runs of steps, from half of the sequence down to single ones, until none can go. */
  async removeRuns(): Promise<void> {
    if (!this.context.replay) return;
    let size = Math.ceil(this.best.steps.length / 2);
    while (size > 0 && this.trialsLeft > 0) {
      const before = this.best.steps.length;
      for (let end = before - 1; end > 0; end -= size) {
        const { steps } = this.best;
        const last = Math.min(end, steps.length - 1);
        const fewer = keepSteps(steps, (_, index) => index < last - size || index >= last);
        if (fewer.length < steps.length && fewer.at(-1) === steps.at(-1)) await this.tryOut(fewer);
      }
      const hasShrunk = this.best.steps.length < before;
      if (size > 2 || !hasShrunk)
        size = Math.min(size > 2 ? Math.ceil(size / 2) : size - 1, this.best.steps.length);
    }
  }

  /** Gives a call the arguments of the one before it, so that many calls can be shown as a loop. */
  async repeatArguments(): Promise<void> {
    for (let index = 1; index < this.best.steps.length && this.context.replay; index++) {
      const { steps } = this.best;
      const [previous, step] = [steps[index - 1], steps[index]];
      const canRepeat =
        previous.signature === step.signature && JSON.stringify(previous.wire) !== JSON.stringify(step.wire);
      if (canRepeat)
        await this.tryOut(steps.with(index, { ...step, args: previous.args, wire: previous.wire }));
    }
  }

  /** If these steps fail too, they become the best so far. */
  private async tryOut(steps: Step[], known?: Answer[]): Promise<void> {
    const { judge, setup, replay } = this.context;
    if (this.trialsLeft-- <= 0) return;
    const answers = known ?? (await replay!(steps));
    const observed =
      answers &&
      (await this.session.experiment((session) => runSteps(steps, judge.watchFor, session, setup)));
    if (!answers || !observed) return;
    if (observed.some(endsGuest)) this.trialsLeft = 0;
    else this.best = judge.firstFailure({ steps, answers }, observed, this.session) ?? this.best;
  }
}
