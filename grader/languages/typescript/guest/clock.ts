interface Timer {
  due: number;
  every?: number;
  run: () => void;
}

type Callback = (...args: unknown[]) => void;

const EPOCH = Date.UTC(2020, 0, 1);

/** Time that passes only when a program waits for it, so that sleeping costs nothing. */
export class Clock {
  private elapsed = 0;
  private readonly timers = new Set<Timer>();
  private start = EPOCH;

  constructor(private readonly onMove: (elapsed: number) => void) {}

  /** The start differs with the seed, for programs that draw their randomness from the time. */
  reset(seed: number): void {
    this.start = EPOCH + (seed >>> 0);
    this.elapsed = 0;
    this.dropTimers();
  }

  /** Each look takes a millisecond, or a loop that waits for the clock would never end. */
  readonly sinceStart = (): number => this.moveTo(this.elapsed + 1);
  readonly now = (): number => this.start + this.sinceStart();

  advance(milliseconds: unknown): void {
    this.moveTo(this.elapsed + wholeMilliseconds(milliseconds));
  }

  /** Runs the timer that is due first. False if there is none. */
  runNextTimer(): boolean {
    let next: Timer | undefined;
    for (const timer of this.timers) if (!next || timer.due < next.due) next = timer;
    if (!next) return false;
    this.moveTo(Math.max(this.elapsed, next.due));
    if (next.every === undefined) this.timers.delete(next);
    else next.due = this.elapsed + next.every;
    next.run();
    return true;
  }

  dropTimers(): void {
    this.timers.clear();
  }

  /** Node's timer functions, on this clock. */
  readonly timerFunctions = {
    setTimeout: (run: Callback, delay?: unknown, ...args: unknown[]): object =>
      this.schedule(run, args, delay),
    setInterval: (run: Callback, delay?: unknown, ...args: unknown[]): object =>
      this.schedule(run, args, delay, true),
    setImmediate: (run: Callback, ...args: unknown[]): object => this.schedule(run, args, 0),
    clearTimeout: (timer: Timer): void => void this.timers.delete(timer),
    clearInterval: (timer: Timer): void => void this.timers.delete(timer),
    clearImmediate: (timer: Timer): void => void this.timers.delete(timer),
  };

  private moveTo(elapsed: number): number {
    this.elapsed = elapsed;
    this.onMove(elapsed);
    return elapsed;
  }

  private schedule(callback: Callback, args: unknown[], delay: unknown, repeats = false): object {
    const wait = wholeMilliseconds(delay);
    const timer = {
      due: this.elapsed + wait,
      every: repeats ? Math.max(wait, 1) : undefined,
      run: (): void => callback(...args),
      ref: (): object => timer,
      unref: (): object => timer,
    };
    this.timers.add(timer);
    return timer;
  }
}

export function wholeMilliseconds(value: unknown): number {
  return Math.min(Math.max(Math.round(Number(value)) || 0, 0), 2 ** 31);
}
