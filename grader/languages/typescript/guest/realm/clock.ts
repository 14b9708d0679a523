export type Task = () => void;

export interface Timer {
  run: Task;
  delay: number;
  repeats: boolean;
  /** False after `unref`. */
  keepsAlive: boolean;
}

/** Node's event loop on a virtual clock. Time passes only when the program waits, so sleeping costs nothing. */
export class Clock {
  private elapsed = 0;
  /** The time at which each timer fires. */
  private readonly timers = new Map<Timer, number>();
  /** Callbacks for input and files. */
  readonly events = new Set<Task>();
  readonly immediates = new Set<Task>();
  /** These wait until nothing else is left to do. */
  readonly whenIdle = new Set<Task>();
  private loop?: Iterator<Task | undefined, never>;

  constructor(
    private readonly start: number,
    private readonly onAdvance: (elapsed: number) => void,
    /** The milliseconds that one busy turn of the loop takes. */
    private readonly turn = 1,
  ) {}

  /** Reading the clock advances it by a millisecond. Otherwise a busy-wait would never end. */
  readonly sinceStart = (): number => this.moveTo(this.elapsed + 1);
  now = (): number => this.start + this.sinceStart();

  advance(milliseconds: unknown): void {
    this.moveTo(this.elapsed + wholeMilliseconds(milliseconds));
  }

  /** Starts or restarts a timer. */
  set(timer: Timer): void {
    this.timers.delete(timer);
    this.timers.set(timer, this.elapsed + timer.delay);
  }

  clear(timer: Timer): void {
    this.timers.delete(timer);
  }

  dropTasks(): void {
    for (const tasks of [this.timers, this.events, this.immediates, this.whenIdle]) tasks.clear();
  }

  /** Returns undefined if the program has nothing left to wait for. */
  nextTask(): Task | undefined {
    this.loop ??= this.runLoop();
    const task = this.loop.next().value;
    // This call may never return, which would leave the generator stuck if it were made from inside.
    this.onAdvance(this.elapsed);
    return task;
  }

  private *runLoop(): Generator<Task | undefined, never> {
    const { timers, events, immediates, whenIdle } = this;
    for (;;) {
      const isBusy = events.size + immediates.size > 0;
      const waiting = [...timers];
      if (!isBusy && !waiting.some(([timer]) => timer.keepsAlive)) {
        const [task] = whenIdle as Set<Task | undefined>;
        if (task) whenIdle.delete(task);
        yield task;
        continue;
      }

      const firstTime = waiting.reduce((first, [, time]) => Math.min(first, time), Infinity);
      this.elapsed = isBusy ? this.elapsed + this.turn : Math.max(this.elapsed, firstTime);
      const expired = waiting.filter(([, time]) => time <= this.elapsed).sort(([, a], [, b]) => a - b);
      for (const [timer, time] of expired) {
        // An earlier callback may have cleared or restarted it.
        if (timers.get(timer) !== time) continue;
        if (timer.repeats) this.set(timer);
        else this.clear(timer);
        yield timer.run;
      }
      for (const tasks of [events, immediates]) {
        for (const task of [...tasks]) {
          if (tasks.delete(task)) yield task;
        }
      }
    }
  }

  private moveTo(elapsed: number): number {
    this.elapsed = elapsed;
    this.onAdvance(elapsed);
    return elapsed;
  }
}

export function wholeMilliseconds(value: unknown): number {
  return Math.min(Math.max(Math.round(Number(value)) || 0, 0), 2 ** 31);
}
