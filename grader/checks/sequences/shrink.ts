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

  /** This changes none of the reference's answers, so it works in a kit too. */
  async removeQueries(): Promise<void> {
    const { steps, answers, observed } = this.best;
    const needed = new Set([steps.at(-1)!]);
    const objects = new Set<number | undefined>();
    for (const step of steps.toReversed()) {
      const isUsed = step.made !== undefined && objects.has(step.made.id);
      const changes = !step.isQuery && step.signature.kind !== "constructor";
      if (changes || isUsed) needed.add(step);
      if (needed.has(step)) for (const { id } of handlesIn(step)) objects.add(id);
    }
    const kept = <Item>(items: Item[]): Item[] => items.filter((_, index) => needed.has(steps[index]));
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
        if (fewer.at(-1) === steps.at(-1)) await this.tryOut(fewer);
      }
      const hasShrunk = this.best.steps.length < before;
      if (size > 2 || !hasShrunk)
        size = Math.min(size > 2 ? Math.ceil(size / 2) : size - 1, this.best.steps.length);
    }
  }

  private async tryOut(steps: Step[], known?: Answer[]): Promise<void> {
    const { judge, setup, replay } = this.context;
    if (steps.length === this.best.steps.length || this.trialsLeft-- <= 0) return;
    const answers = known ?? (await replay!(steps));
    const observed =
      answers &&
      (await this.session.experiment((session) => runSteps(steps, judge.watchFor, session, setup)));
    if (!answers || !observed) return;
    if (observed.some(endsGuest)) this.trialsLeft = 0;
    else this.best = judge.firstFailure({ steps, answers }, observed, this.session) ?? this.best;
  }
}
