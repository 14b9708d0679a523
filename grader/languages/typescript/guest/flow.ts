import { EventEmitter } from "node:events";
import type { Input } from "./input";
import type { Realm } from "./realm";

/** Takes a `step` soon after one of the `demands` gets a listener, unless it is paused or has ended. */
export class Flow {
  hasEnded = false;
  /** Undefined until the program says either. */
  isPaused?: boolean;
  private isDraining = false;
  readonly emitter = Object.assign(new EventEmitter(), {
    pause: (): object => this.setPaused(true),
    resume: (): object => this.setPaused(false),
  });

  constructor(
    private readonly realm: Realm,
    private readonly input: Input | undefined,
    private readonly demands: (string | symbol)[],
    private readonly step: () => void,
  ) {
    this.emitter.on("newListener", () => this.schedule());
  }

  /** A program that waits only for the end of its input gets there, once it has nothing else to do. */
  drainAtEnd(isAwaited: () => boolean): void {
    this.realm.atEnd.push(() => {
      this.isDraining = isAwaited();
      this.schedule();
    });
  }

  finish(...events: string[]): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    for (const event of events) this.emitter.emit(event);
  }

  iterator(event: string): AsyncIterableIterator<unknown> {
    const { emitter, realm } = this;
    const done = { done: true, value: undefined } as const;
    const iterator: AsyncIterableIterator<unknown> = {
      [Symbol.asyncIterator]: () => iterator,
      next: () =>
        new realm.Promise((resolve, reject) => {
          if (this.hasEnded) return resolve(done);
          const onClose = (): void => resolve(done);
          emitter.once("close", onClose).once("error", reject);
          emitter.once(event, (value: unknown) => {
            emitter.off("close", onClose).off("error", reject);
            resolve({ done: false, value });
          });
        }),
      return: () => realm.Promise.resolve(done),
    };
    return iterator;
  }

  schedule(): void {
    const { events, whenIdle } = this.realm.clock;
    (this.input?.waitsUntilIdle ? whenIdle : events).add(this.stepIfWanted);
  }

  private readonly stepIfWanted = (): void => {
    const isWanted = this.isDraining || this.demands.some((event) => this.emitter.listenerCount(event) > 0);
    if (isWanted && !this.hasEnded && !this.isPaused) this.step();
  };

  private setPaused(isPaused: boolean): object {
    this.isPaused = isPaused;
    this.schedule();
    return this.emitter;
  }
}
