import { EventEmitter } from "node:events";
import type { Input } from "../realm/input";
import type { Realm } from "../realm/realm";

/**
 * What the stream and readline shims share: an emitter that reads only on demand. It calls `step` soon after
 * one of the `demandEvents` gets a listener, unless it is paused or has ended.
 */
export class Flow {
  hasEnded = false;
  /** Undefined until the program calls `pause` or `resume`. */
  isPaused?: boolean;
  private isDraining = false;
  readonly emitter = Object.assign(new EventEmitter(), {
    pause: (): object => this.setPaused(true),
    resume: (): object => this.setPaused(false),
  });

  constructor(
    private readonly realm: Realm,
    private readonly input: Input | undefined,
    private readonly demandEvents: (string | symbol)[],
    private readonly step: () => void,
  ) {
    this.emitter.on("newListener", () => this.schedule());
  }

  /** If the program is waiting for the end of its input and has nothing else to do, reads the rest. */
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
    const isWanted =
      this.isDraining || this.demandEvents.some((event) => this.emitter.listenerCount(event) > 0);
    if (isWanted && !this.hasEnded && !this.isPaused) this.step();
  };

  private setPaused(isPaused: boolean): object {
    this.isPaused = isPaused;
    this.schedule();
    return this.emitter;
  }
}
