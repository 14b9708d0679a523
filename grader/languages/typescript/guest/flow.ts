import { builtin } from "./outside";
import type { Realm } from "./realm";

/** Takes one `step` after another, for as long as one of the `demands` has a listener and the step says to go on. */
export class Flow {
  hasEnded = false;
  private isPaused = false;
  private isScheduled = false;
  readonly controls = {
    pause: (): object => ((this.isPaused = true), this.emitter),
    resume: (): object => ((this.isPaused = false), this.schedule(), this.emitter),
  };
  readonly emitter = Object.assign(new (builtin("events").EventEmitter)(), this.controls);

  constructor(
    private readonly realm: Realm,
    private readonly demands: (string | symbol)[],
    private readonly step: () => boolean,
  ) {
    realm.spoil();
    this.emitter.on("newListener", () => this.schedule());
  }

  finish(...events: string[]): false {
    if (this.hasEnded) return false;
    this.hasEnded = true;
    for (const event of events) this.emitter.emit(event);
    return false;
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
    };
    return iterator;
  }

  private schedule(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    this.realm.soon(() => {
      this.isScheduled = false;
      const isWanted = this.demands.some((event) => this.emitter.listenerCount(event) > 0);
      if (isWanted && !this.hasEnded && !this.isPaused && this.step()) this.schedule();
    });
  }
}
