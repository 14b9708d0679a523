import vm from "node:vm";
import { Clock } from "./clock";
import { builtin, type Outside } from "./outside";
import { seededRandom } from "./random";
import { createConsole, emptyInput, outputStream } from "./streams";

type Task = (value: unknown) => unknown;

const NOTHING = new vm.Script("");
const WRAPPER = new vm.Script("(task) => (value) => task(value)");
const { version, versions, platform } = process;

/**
 * A fresh set of globals for student code: JavaScript's own, and stand-ins for Node's. Whatever a student
 * changes in it is gone with it. Its promises have a queue of their own, which runs only when we say.
 */
export class Realm {
  readonly global = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
    microtaskMode: "afterEvaluate",
  }) as typeof globalThis;
  readonly clock: Clock;
  readonly process: object;
  // Taken before student code can replace them.
  readonly parseJson = this.global.JSON.parse;
  readonly Promise = this.global.Promise;
  /** A promise job joins the queue of its function's realm, so ours need wrapping in one of this realm's. */
  readonly ownFunction = WRAPPER.runInContext(this.global) as (task: Task) => Task;
  readonly never = new this.Promise<never>(() => undefined);

  constructor(seed: number, outside: Outside) {
    const { global } = this;
    const clock = (this.clock = new Clock(seed));
    this.process = this.createProcess(outside);

    global.Math.random = seededRandom(seed);
    global.Atomics.wait = (_array, _index, _value, timeout): "timed-out" => (
      clock.advance(timeout),
      "timed-out"
    );
    global.Date.now = clock.now;
    Object.assign(global, clock.timerFunctions, {
      global,
      console: createConsole(outside),
      process: this.process,
      performance: { now: clock.sinceStart },
      queueMicrotask: this.later,
      Buffer,
      Date: new Proxy(global.Date, {
        construct: (date, args, target) =>
          Reflect.construct(date, args.length > 0 ? args : [clock.now()], target) as Date,
      }),
    });
    Object.assign(global.setTimeout, { [Symbol.for("nodejs.util.promisify.custom")]: this.sleep });
    this.defineLazily("structuredClone", () => (value: unknown) => this.rehome(structuredClone(value)));
    this.defineLazily("crypto", () => builtin("crypto").webcrypto);
    this.defineLazily("TextEncoder", () => TextEncoder);
    this.defineLazily("TextDecoder", () => TextDecoder);
    this.defineLazily("URL", () => URL);
  }

  readonly later = (task: () => void): void => void this.Promise.resolve().then(this.ownFunction(task));

  readonly sleep = (delay?: unknown, value?: unknown): Promise<unknown> =>
    new this.Promise((resolve) => this.clock.timerFunctions.setTimeout(resolve, delay, value));

  defineLazily(name: string, create: () => unknown): void {
    const set = (value: unknown): void =>
      void Object.defineProperty(this.global, name, { value, writable: true });
    Object.defineProperty(this.global, name, {
      configurable: true,
      set,
      get: () => (set(create()), Reflect.get(this.global, name) as unknown),
    });
  }

  /** Runs promise jobs and timers until `isDone`, or until there are none. */
  runUntil(isDone: () => boolean): void {
    do NOTHING.runInContext(this.global);
    while (!isDone() && this.clock.runNextTimer());
  }

  /** A clone's arrays must pass `instanceof Array` in this realm. */
  private rehome(clone: unknown): unknown {
    if (!(clone instanceof Object)) return clone;
    const home = Reflect.get(this.global, Object.prototype.toString.call(clone).slice(8, -1)) as
      { prototype: object } | undefined;
    Object.setPrototypeOf(clone, home?.prototype ?? this.global.Object.prototype);
    for (const field of Object.values(clone)) this.rehome(field);
    return clone;
  }

  private createProcess(outside: Outside): object {
    const { clock } = this;
    const nanoseconds = (): bigint => BigInt(clock.now()) * 1_000_000n;
    const hrtime = ([seconds, nanos] = [0, 0]): number[] => {
      const since = nanoseconds() - BigInt(seconds) * 1_000_000_000n - BigInt(nanos);
      return [Number(since / 1_000_000_000n), Number(since % 1_000_000_000n)];
    };
    const exit = (status?: unknown): never => outside.exit(Number(status) | 0);
    const self = (): object => process;
    const process = {
      ...{ version, versions: { node: versions.node }, platform, pid: 1, env: {}, argv: ["node", "grade"] },
      ...{ exit, abort: exit, on: self, once: self, off: self },
      stdout: { ...outputStream((text) => outside.print(text), this.later), fd: 1 },
      stderr: { ...outputStream(() => undefined, this.later), fd: 2 },
      stdin: emptyInput(this.later),
      cwd: (): string => "/",
      uptime: (): number => clock.sinceStart() / 1000,
      hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
      nextTick: (task: (...args: unknown[]) => void, ...args: unknown[]): void =>
        this.later(() => task(...args)),
    };
    return process;
  }
}
