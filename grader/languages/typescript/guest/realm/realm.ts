import type { EventEmitter } from "node:events";
import { constants, createContext, Script } from "node:vm";
import { Clock, type Task } from "./clock";
import type { Host } from "./host";
import { recogniseNodeObjects } from "./instance-of";
import { builtin, countSettledPromises, runNodeQueues, type UnhandledRejection } from "./node-internals";
import { seededRandom } from "./random";

const EMPTY_SCRIPT = new Script("");

export interface RealmOptions {
  /** Midnight in UTC on the day when the clock starts. */
  today: number;
  seed: number;
  /** What `Math.random` returns before the seeded numbers. */
  firstRandoms: number[];
}

/**
 * A `vm` context for student code, with its own clock, random numbers and event loop. Its promise jobs have
 * their own queue, which runs only when we ask. `NodeRealm` adds Node's globals.
 */
export abstract class Realm {
  readonly global = createContext(constants.DONT_CONTEXTIFY, {
    microtaskMode: "afterEvaluate",
  }) as typeof globalThis;
  // Saved before student code can replace them.
  readonly parseJson = this.global.JSON.parse;
  readonly Promise = this.global.Promise;
  // eslint-disable-next-line @typescript-eslint/unbound-method
  private readonly call = this.global.Function.prototype.call;
  readonly never = new this.Promise<never>(() => undefined);

  readonly clock: Clock;
  readonly random: () => number;
  /** The program's `process`, on which it may listen for uncaught errors. */
  abstract readonly process: EventEmitter;
  /** These run when a whole program has nothing left to do but wait for the end of its input. */
  readonly atEnd: Task[] = [];
  /** Whether student code has been given one of Node's own objects, which all realms share. */
  usesNodeObjects = false;
  private watchesRejections = false;
  private readonly ticks: Task[] = [];

  constructor(
    readonly host: Host,
    { today, seed, firstRandoms }: RealmOptions,
  ) {
    // The start time depends on the seed, because some programs use the time as a random number.
    const startTime = today + ((seed >>> 0) % 30_000);
    this.clock = new Clock(startTime, (elapsed) => host.onClockAdvance(elapsed));
    const next = seededRandom(seed);
    this.random = firstRandoms.length === 0 ? next : (): number => firstRandoms.shift() ?? next();
  }

  /** A promise job joins the queue of its callback's realm, so ours need a wrapper from this realm. */
  wrapFunction(callback: (value: unknown) => unknown): (value: unknown) => unknown {
    return Function.prototype.bind.call(this.call, callback, undefined) as typeof callback;
  }

  /** Call this on each of Node's own objects before student code gets it. */
  share<T>(nodeObject: T): T {
    if (!this.usesNodeObjects) recogniseNodeObjects(this.global);
    this.usesNodeObjects = true;
    return nodeObject;
  }

  /** Gives a value that we created, and all that it contains, the prototypes of this realm. */
  adopt<T>(value: T): T {
    if (!(value instanceof Object)) return value;
    const { constructor } = Object.getPrototypeOf(value) as object;
    const ownClass = Reflect.get(this.global, constructor?.name) as { prototype?: object } | undefined;
    const children = childrenOf(value);
    Object.setPrototypeOf(value, ownClass?.prototype ?? this.global.Object.prototype);
    for (const child of children) this.adopt(child);
    return value;
  }

  /** Whether anything but a promise job or a timer may be waiting to run. */
  get hasTasks(): boolean {
    return (
      this.usesNodeObjects || this.ticks.length + this.clock.events.size + this.clock.immediates.size > 0
    );
  }

  nextTick(task: Task): void {
    this.ticks.push(task);
  }

  /** Runs the task after the promise jobs, like an I/O event. */
  queueEvent(task: Task): void {
    this.clock.events.add(() => task());
  }

  /** From now on an unhandled rejection ends the program, as in Node. Earlier ones are ignored. */
  watchRejections(): void {
    if (!this.watchesRejections) runNodeQueues();
    this.watchesRejections = true;
  }

  /** Runs ticks, promise jobs and tasks until `isDone`, or until there are none left. */
  runUntil(isDone: () => boolean): void {
    this.runJobs();
    while (!isDone()) {
      const task = this.clock.nextTask();
      if (!task) return;
      this.runTask(task);
      this.runJobs();
    }
  }

  /** Runs ticks and promise jobs until there are none left. */
  runJobs(): void {
    do {
      while (this.ticks.length > 0) {
        for (const tick of this.ticks.splice(0)) this.runTask(tick);
      }
      this.runPromiseJobs();
    } while (this.ticks.length > 0 || this.runNodeJobs());
  }

  runPromiseJobs(): void {
    EMPTY_SCRIPT.runInContext(this.global);
  }

  /** Throws what the task throws, unless the program listens for uncaught exceptions. */
  runTask(task: Task): void {
    try {
      task();
    } catch (error) {
      this.throwUncaught(error, "uncaughtException");
    }
  }

  /** Returns whether they may have queued more work for student code. */
  private runNodeJobs(): boolean {
    if (!this.usesNodeObjects && !this.watchesRejections) return false;
    const countSettled = (): number | undefined =>
      this.usesNodeObjects ? countSettledPromises() : undefined;
    const settledBefore = countSettled();
    let rejections: UnhandledRejection[] = [];
    this.runTask(() => (rejections = runNodeQueues()));
    if (!this.watchesRejections) rejections = [];
    for (const [reason, promise] of rejections) {
      const isHandled = this.process.emit("unhandledRejection", reason, promise);
      if (!isHandled) this.throwUncaught(reason, "unhandledRejection");
    }
    return rejections.length > 0 || this.ticks.length > 0 || countSettled() !== settledBefore;
  }

  private throwUncaught(error: unknown, origin: string): void {
    if (!this.process.emit("uncaughtException", error, origin)) throw error;
  }

  /** The error that Node's own functions throw for an argument of the wrong type. */
  argumentTypeError(name: string, expected: string, value: unknown): Error {
    const message = `The "${name}" argument must be ${expected}. Received ${describeArgument(value)}`;
    return Object.assign(new this.global.TypeError(message), { code: "ERR_INVALID_ARG_TYPE" });
  }
}

function describeArgument(value: unknown): string {
  if (value === undefined || value === null) return String(value);
  if (Object(value) === value) return `an instance of ${value.constructor?.name}`;
  return `type ${typeof value} (${builtin("util").inspect(value)})`;
}

function childrenOf(value: object): unknown[] {
  if (value instanceof Map) return [...(value as Map<unknown, unknown>)].flat();
  if (value instanceof Set) return [...(value as Set<unknown>)];
  return ArrayBuffer.isView(value) ? [] : Object.values(value);
}
