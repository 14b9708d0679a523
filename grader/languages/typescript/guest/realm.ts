import { constants, createContext, Script } from "node:vm";
import { Clock } from "./clock";
import { Fingerprint } from "./fingerprint";
import { builtin, type Outside } from "./outside";
import { createProcess, type ProcessStandIn } from "./process";
import { seededRandom } from "./random";
import { createConsole } from "./streams";

type Task = (value: unknown) => unknown;

const NOTHING = new Script("");
const WRAPPER = new Script("(task) => (value) => task(value)");

/**
 * The globals of student code: JavaScript's own, and stand-ins for Node's. Its promises have a queue of
 * their own, which runs only when we say.
 */
export class Realm {
  readonly global = createContext(constants.DONT_CONTEXTIFY, {
    microtaskMode: "afterEvaluate",
  }) as typeof globalThis;
  readonly clock: Clock;
  readonly process: ProcessStandIn;
  /** Only the end of a whole program calls them. */
  readonly exitListeners: ((status: number) => void)[] = [];
  // Taken before student code can replace them.
  readonly parseJson = this.global.JSON.parse;
  readonly Promise = this.global.Promise;
  readonly never = new this.Promise<never>(() => undefined);
  /** A promise job joins the queue of its function's realm, so ours need wrapping in one of this realm's. */
  readonly ownFunction = WRAPPER.runInContext(this.global) as (task: Task) => Task;
  private readonly random = seededRandom();
  private readonly evaluated = new Map<Script, unknown>();
  private readonly fingerprint: Fingerprint;
  private isSpoilt = false;

  /** `extras` are further globals, each made whenever it is read. What the program never `mentions`, it leaves alone. */
  constructor(outside: Outside, extras: Record<string, () => unknown>, mentions: (word: string) => boolean) {
    const { global } = this;
    const clock = (this.clock = new Clock((elapsed) => outside.waited(elapsed)));
    this.process = createProcess(outside, this);

    global.Math.random = this.random.next;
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
      structuredClone: (value: unknown) => this.rehome(structuredClone(value)),
      Buffer,
      Date: new Proxy(global.Date, {
        construct: (date, args, target) =>
          Reflect.construct(date, args.length > 0 ? args : [clock.now()], target) as Date,
      }),
    });
    Object.assign(global.setTimeout, { [Symbol.for("nodejs.util.promisify.custom")]: this.sleep });
    this.defineOnDemand({
      crypto: () => builtin("crypto").webcrypto,
      TextEncoder: () => TextEncoder,
      TextDecoder: () => TextDecoder,
      URL: () => URL,
      AbortController: () => AbortController,
      atob: () => atob,
      btoa: () => btoa,
      ...extras,
    });

    const usual = ["Object", "Array", "Math", "JSON", "console", "process"].filter(mentions);
    const { stdout, env } = this.process;
    const objects = [global, ...usual.map((name) => Reflect.get(global, name) as object)];
    this.fingerprint = new Fingerprint(mentions("process") ? [...objects, stdout, env] : objects, mentions);
  }

  /** Whether nothing is left in it where programs keep things: globals, and the usual objects among them. */
  get isAsNew(): boolean {
    return !this.isSpoilt && this.fingerprint.matches();
  }

  reseed(seed: number): void {
    this.random.reseed(seed);
    this.clock.reset(seed);
  }

  /** The next check will get a new realm. */
  spoil(): void {
    this.isSpoilt = true;
  }

  drawFirst(numbers: number[]): void {
    this.spoil();
    this.global.Math.random = (): number => numbers.shift() ?? this.random.next();
  }

  evaluate(script: Script): unknown {
    if (!this.evaluated.has(script)) this.evaluated.set(script, script.runInContext(this.global));
    return this.evaluated.get(script);
  }

  readonly later = (task: () => void): void => {
    this.isSpoilt = true;
    void this.Promise.resolve().then(this.ownFunction(task));
  };

  /** After the promise jobs, as an event would come. */
  soon(task: () => void): void {
    this.clock.timerFunctions.setImmediate(task);
  }

  readonly sleep = (delay?: unknown, value?: unknown): Promise<unknown> =>
    new this.Promise((resolve) => this.clock.timerFunctions.setTimeout(resolve, delay, value));

  /** Runs promise jobs and timers until `isDone`, or until there are none. */
  runUntil(isDone: () => boolean): void {
    do NOTHING.runInContext(this.global);
    while (!isDone() && this.clock.runNextTimer());
  }

  /** Makes our arrays and maps this realm's, so that they pass its `instanceof`. */
  rehome(value: unknown): unknown {
    if (!(value instanceof Object)) return value;
    const parts: unknown[] =
      value instanceof Map ? [...(value as Map<unknown, unknown>)].flat() : Object.values(value);
    const home = Reflect.get(this.global, Object.prototype.toString.call(value).slice(8, -1)) as
      { prototype: object } | undefined;
    Object.setPrototypeOf(value, home?.prototype ?? this.global.Object.prototype);
    for (const part of parts) this.rehome(part);
    return value;
  }

  private defineOnDemand(globals: Record<string, () => unknown>): void {
    for (const [name, get] of Object.entries(globals)) {
      const set = (value: unknown): void => {
        this.isSpoilt = true;
        Object.defineProperty(this.global, name, { value, writable: true });
      };
      Object.defineProperty(this.global, name, { configurable: true, get, set });
    }
  }
}
