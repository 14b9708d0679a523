export type Task = () => void;

export interface Timer {
  run: Task;
  delay: number;
  repeats: boolean;
  /** False after `unref`. */
  keepsAlive: boolean;
}

/** Node's event loop, on a time that passes only when a program waits for it, so that sleeping costs nothing. */
export class Clock {
  private elapsed = 0;
  /** When each is due. */
  private readonly timers = new Map<Timer, number>();
  /** What input and files have ready. */
  readonly events = new Set<Task>();
  readonly immediates = new Set<Task>();
  /** These wait until nothing else is left to do. */
  readonly whenIdle = new Set<Task>();
  private loop?: Iterator<Task | undefined, never>;

  constructor(
    private readonly start: number,
    private readonly onMove: (elapsed: number) => void,
  ) {}

  /** Each look takes a millisecond, or a loop that waits for the clock would never end. */
  readonly sinceStart = (): number => this.moveTo(this.elapsed + 1);
  readonly now = (): number => this.start + this.sinceStart();

  advance(milliseconds: unknown): void {
    this.moveTo(this.elapsed + wholeMilliseconds(milliseconds));
  }

  /** Starts a timer, or starts it again. */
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

  /** Undefined where the program has nothing left to wait for. */
  nextTask(): Task | undefined {
    const { value: task } = (this.loop ??= this.turns()).next();
    // Outside the generator, since this may never return.
    this.onMove(this.elapsed);
    return task;
  }

  private *turns(): Generator<Task | undefined, never> {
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

      const firstDue = waiting.reduce((first, [, due]) => Math.min(first, due), Infinity);
      const now = (this.elapsed = isBusy ? this.elapsed + 1 : Math.max(this.elapsed, firstDue));
      for (const [timer, due] of waiting.filter(([, due]) => due <= now).sort(([, a], [, b]) => a - b)) {
        if (timers.get(timer) !== due) continue;
        if (timer.repeats) this.set(timer);
        else this.clear(timer);
        yield timer.run;
      }
      for (const tasks of [events, immediates])
        for (const task of [...tasks]) if (tasks.delete(task)) yield task;
    }
  }

  private moveTo(elapsed: number): number {
    this.elapsed = elapsed;
    this.onMove(elapsed);
    return elapsed;
  }
}

export function wholeMilliseconds(value: unknown): number {
  return Math.min(Math.max(Math.round(Number(value)) || 0, 0), 2 ** 31);
}
