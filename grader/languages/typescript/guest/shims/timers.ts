// Node's `timers` and `timers/promises`, on a realm's clock.

import type { Task, Timer } from "../realm/clock";
import type { Realm } from "../realm/realm";

type Callback = (...args: unknown[]) => void;

const MAX_DELAY = 2 ** 31 - 1;
const PROMISIFIED = Symbol.for("nodejs.util.promisify.custom");

export function createTimers(
  realm: Pick<Realm, "clock" | "global" | "Promise" | "argumentTypeError">,
  asTask: (run: Task) => Task = (run) => run,
): Record<string, unknown> & { promises: object } {
  const { clock } = realm;
  const cancellers = new WeakMap<object, () => void>();
  /** A handle that was converted to a number can be cleared by that number too. */
  const handlesById = new Map<string, object>();

  const validate = (callback: Callback): Callback => {
    if (typeof callback === "function") return callback;
    throw realm.argumentTypeError("callback", "of type function", callback);
  };

  const handleFor = (timer: Timer, cancel: () => void): object => {
    let id: number | undefined;
    const keepAlive = (keepsAlive: boolean): object => {
      timer.keepsAlive = keepsAlive;
      return handle;
    };
    const handle = {
      ref: () => keepAlive(true),
      unref: () => keepAlive(false),
      hasRef: () => timer.keepsAlive,
      close: cancel,
      refresh(): object {
        if (cancellers.has(handle)) clock.set(timer);
        return handle;
      },
      [Symbol.toPrimitive](): number {
        id ??= handlesById.size + 1;
        handlesById.set(String(id), handle);
        return id;
      },
    };
    cancellers.set(handle, cancel);
    return handle;
  };

  const timerFunction =
    (repeats: boolean) =>
    (callback: Callback, milliseconds?: unknown, ...args: unknown[]): object => {
      const run = asTask(validate(callback).bind(undefined, ...args));
      const requested = Number(milliseconds);
      const delay = requested >= 1 && requested <= MAX_DELAY ? Math.trunc(requested) : 1;
      const timer = { run, delay, repeats, keepsAlive: true };
      clock.set(timer);
      return handleFor(timer, () => clock.clear(timer));
    };
  const setTimeout = timerFunction(false);

  const setImmediate = (callback: Callback, ...args: unknown[]): object => {
    const run = asTask(validate(callback).bind(undefined, ...args));
    clock.immediates.add(run);
    return handleFor({ run, delay: 0, repeats: false, keepsAlive: true }, () => clock.immediates.delete(run));
  };

  const clear = (given: object | number | string | undefined): void => {
    const handle = typeof given === "object" ? given : handlesById.get(String(given))!;
    cancellers.get(handle)?.();
    cancellers.delete(handle);
  };

  const sleep = (delay?: unknown, value?: unknown, options?: { signal?: AbortSignal }): Promise<unknown> =>
    new realm.Promise((resolve, reject) => {
      const signal = options?.signal;
      const timer = setTimeout(resolve, delay, value);
      const abort = (): void => {
        clear(timer);
        const error = new realm.global.Error("The operation was aborted", { cause: signal?.reason });
        reject(Object.assign(error, { name: "AbortError", code: "ABORT_ERR" }));
      };
      if (signal?.aborted) abort();
      else signal?.addEventListener("abort", abort, { once: true });
    });
  const promises = {
    setTimeout: sleep,
    setImmediate: (value: unknown) => new realm.Promise((resolve) => setImmediate(resolve, value)),
    setInterval: (delay: unknown, value: unknown) => ({
      [Symbol.asyncIterator]: () => ({ next: () => sleep(delay, { done: false, value }) }),
    }),
    scheduler: { wait: sleep },
  };
  return {
    setTimeout: Object.assign(setTimeout, { [PROMISIFIED]: sleep }),
    setInterval: timerFunction(true),
    setImmediate: Object.assign(setImmediate, { [PROMISIFIED]: promises.setImmediate }),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
    promises,
  };
}
