import { Crew } from "../workers/crew";
import type { Job } from "../workers/messages";
import type { Answered, WorkerHandle } from "../workers/worker-handle";
import type { Outcome, Trial, Trials } from "./trial";

export type Conditions = Pick<Job, "assignment" | "confinement">;
type AnswerTo<Name extends keyof Trials> = Awaited<ReturnType<Trials[Name]>>;
type Judged = "trySolution" | "tryVersion" | "tryMutant";

/** Where a worker stands, or its successor. */
interface Seat {
  worker?: Promise<WorkerHandle>;
}

/** As in grading, a worker and a few guests keep two cores busy. */
const WORKER = { cores: 2, guests: 4 };
/** Each takes some seconds to start, which a few hundred mutants do not repay many times. */
const MOST_WORKERS = 4;

/** A trial that ended a worker, also when it had one to itself. */
export class LostTrial extends Error {}

/** Runs trials in worker processes, a few at a time. */
export class Panel extends Crew {
  /** A seat is here once for each trial that it has room for. */
  private readonly free: Seat[];
  private readonly waiting: ((seat: Seat) => void)[] = [];
  private readonly quarantine: Seat = {};
  private lastInQuarantine: Promise<unknown> = Promise.resolve();
  private trials = 0;

  constructor(
    private readonly conditions: Conditions,
    jobs: number,
  ) {
    super();
    const workers = Math.min(Math.ceil(jobs / WORKER.cores), MOST_WORKERS);
    const seats = Array.from({ length: workers }, (): Seat => ({}));
    const room = jobs === 1 ? 1 : Math.max(WORKER.guests * workers, jobs);
    this.free = Array.from({ length: room }, (_, index) => seats[index % workers]);
  }

  /** Rejects with a BrokenAssignment if the reference fails under the assignment's own seed. */
  async ask<Name extends keyof Trials>(
    name: Name,
    ...args: Parameters<Trials[Name]>
  ): Promise<AnswerTo<Name>> {
    const trial: Trial = { id: String(++this.trials), name, args };
    let answered = await this.inCompany<AnswerTo<Name>>(trial);
    // Whatever shared a worker when it died is tried again alone, so that only the culprit is blamed.
    if ("cause" in answered) answered = await this.alone(trial);
    if ("cause" in answered) throw new LostTrial(answered.cause);
    return answered.answer;
  }

  /** The same, where a worker's death is one more way for a student to go without a score. */
  judge<Name extends Judged>(name: Name, ...args: Parameters<Trials[Name]>): Promise<Outcome> {
    return (this.ask(name, ...args) as Promise<Outcome>).catch((error: unknown) => {
      if (!(error instanceof LostTrial)) throw error;
      return { kind: "fault", message: error.message };
    });
  }

  private async inCompany<Answer>(trial: Trial): Promise<Answered<Answer>> {
    const seat = this.free.shift() ?? (await new Promise<Seat>((resolve) => this.waiting.push(resolve)));
    try {
      return await this.askAt(seat, trial);
    } finally {
      const next = this.waiting.shift();
      if (next) next(seat);
      else this.free.push(seat);
    }
  }

  private alone<Answer>(trial: Trial): Promise<Answered<Answer>> {
    const answered = this.lastInQuarantine.then(() => this.askAt<Answer>(this.quarantine, trial));
    this.lastInQuarantine = answered.catch(() => undefined);
    return answered;
  }

  private async askAt<Answer>(seat: Seat, trial: Trial): Promise<Answered<Answer>> {
    for (;;) {
      const starting = (seat.worker ??= this.startWorker());
      const worker = await starting;
      if (worker.isAlive) return worker.ask(trial);
      if (seat.worker === starting) seat.worker = undefined;
    }
  }

  private startWorker(): Promise<WorkerHandle> {
    const { conditions } = this;
    return this.start({ ...conditions, environment: "verify-environment", seed: conditions.assignment.seed });
  }
}
