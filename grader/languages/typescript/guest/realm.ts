import { constants, createContext, Script } from "node:vm";
import { Clock, type Task } from "./clock";
import { defineGlobals, recogniseNodeObjects } from "./globals";
import { promisesSettled, runNodeQueues } from "./node-queues";
import { builtin, type Outside } from "./outside";
import { createProcess, type ProcessStandIn } from "./process";
import { seededRandom } from "./random";
import { createTimers } from "./timers";

const NOTHING = new Script("");

/**
 * The globals of student code, new for each reset: JavaScript's own, and stand-ins for Node's. Its promises
 * have a queue of their own, which runs only when we say.
 */
export class Realm {
  readonly global = createContext(constants.DONT_CONTEXTIFY, {
    microtaskMode: "afterEvaluate",
  }) as typeof globalThis;
  // Taken before student code can replace them.
  readonly parseJson = this.global.JSON.parse;
  readonly Promise = this.global.Promise;
  // eslint-disable-next-line @typescript-eslint/unbound-method
  private readonly call = this.global.Function.prototype.call;
  readonly never = new this.Promise<never>(() => undefined);

  readonly clock: Clock;
  readonly random: () => number;
  readonly timers: ReturnType<typeof createTimers>;
  readonly process: ProcessStandIn;
  /** What happens once a whole program has nothing left to do but wait for the end of its input. */
  readonly atEnd: Task[] = [];
  /** Whether it has been given objects of Node's own, which every realm shares. */
  hasBorrowed = false;
  private watchesRejections = false;
  private readonly ticks: Task[] = [];

  /** `draws` are its first random numbers. */
  constructor(outside: Outside, today: number, seed: number, draws: number[]) {
    // The start differs with the seed, for programs that draw their randomness from the time.
    this.clock = new Clock(today + ((seed >>> 0) % 30_000), (elapsed) => outside.waited(elapsed));
    const next = seededRandom(seed);
    this.random = draws.length === 0 ? next : (): number => draws.shift() ?? next();
    this.timers = createTimers(this);
    this.process = createProcess(outside, this);
    defineGlobals(this, outside);
  }

  /** A promise job joins the queue of its function's realm, so ours need wrapping in one of this realm's. */
  ownFunction(task: (value: unknown) => unknown): (value: unknown) => unknown {
    return Function.prototype.bind.call(this.call, task, undefined) as typeof task;
  }

  /** Every one of Node's own objects that student code asks for goes through here. */
  borrow<T>(nodeObject: T): T {
    if (!this.hasBorrowed) recogniseNodeObjects(this.global);
    this.hasBorrowed = true;
    return nodeObject;
  }

  readonly nextTick = (task: Task): void => void this.ticks.push(task);

  /** After the promise jobs, as an event would come. */
  soon(task: Task): void {
    this.clock.events.add(() => task());
  }

  /** From now on an unhandled rejection ends the program, as in Node. Those so far are forgotten. */
  watchRejections(): void {
    if (!this.watchesRejections) runNodeQueues();
    this.watchesRejections = true;
  }

  /** Runs ticks, promise jobs and tasks until `isDone`, or until there are none. */
  runUntil(isDone: () => boolean): void {
    for (this.runJobs(); !isDone(); this.runJobs()) {
      const task = this.clock.nextTask();
      if (!task) return;
      this.guard(task);
    }
  }

  runPromiseJobs(): void {
    NOTHING.runInContext(this.global);
  }

  runJobs(): void {
    do {
      while (this.ticks.length > 0) for (const tick of this.ticks.splice(0)) this.guard(tick);
      this.runPromiseJobs();
    } while (this.ticks.length > 0 || this.runNodeJobs());
  }

  /** Throws what the task throws, unless the program listens for uncaught exceptions. */
  guard(task: Task): void {
    try {
      task();
    } catch (error) {
      this.raise(error, "uncaughtException");
    }
  }

  /** As Node's own functions throw it. */
  wrongType(name: string, due: string, value: unknown): Error {
    const isObject = Object(value) === value;
    const received = isObject
      ? `an instance of ${(value as object).constructor?.name}`
      : value === undefined || value === null
        ? String(value)
        : `type ${typeof value} (${builtin("util").inspect(value)})`;
    const error = new this.global.TypeError(`The "${name}" argument must be ${due}. Received ${received}`);
    return Object.assign(error, { code: "ERR_INVALID_ARG_TYPE" });
  }

  /** Makes our arrays, maps and the like this realm's, so that they pass its `instanceof`. */
  rehome<T>(value: T): T {
    if (!(value instanceof Object)) return value;
    const { constructor } = Object.getPrototypeOf(value) as object;
    const home = Reflect.get(this.global, constructor?.name) as { prototype?: object } | undefined;
    const parts = partsOf(value);
    Object.setPrototypeOf(value, home?.prototype ?? this.global.Object.prototype);
    for (const part of parts) this.rehome(part);
    return value;
  }

  /** Whether any student code may have more to do because of them. */
  private runNodeJobs(): boolean {
    if (!this.hasBorrowed && !this.watchesRejections) return false;
    const before = this.hasBorrowed && promisesSettled();
    let rejections: ReturnType<typeof runNodeQueues> = [];
    this.guard(() => (rejections = runNodeQueues()));
    if (!this.watchesRejections) rejections = [];
    for (const [reason, promise] of rejections) {
      if (!this.process.emit("unhandledRejection", reason, promise)) this.raise(reason, "unhandledRejection");
    }
    return rejections.length + this.ticks.length > 0 || (this.hasBorrowed && promisesSettled()) !== before;
  }

  private raise(error: unknown, origin: string): void {
    if (!this.process.emit("uncaughtException", error, origin)) throw error;
  }
}

function partsOf(value: object): unknown[] {
  if (value instanceof Map) return [...(value as Map<unknown, unknown>)].flat();
  if (value instanceof Set) return [...(value as Set<unknown>)];
  return ArrayBuffer.isView(value) ? [] : Object.values(value);
}
