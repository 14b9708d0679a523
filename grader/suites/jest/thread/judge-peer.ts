// The test's end of the conversation with a guest. mirror/messages.ts explains how values cross.

import { types } from "node:util";
import type { Context } from "node:vm";
import { isObject, type Message, READ, type State } from "../../../mirror/messages";
import { type Body, Peer } from "../../../mirror/peer";
import { isReadOnDemand, type Shared } from "../../../mirror/shared-values";
import { CallLog } from "./call-log";
import * as guards from "./guards";
import { GuestJobs } from "./guest-jobs";
import { WatchedGlobals } from "./watched-globals";
import { ask, report } from "./worker-link";

/**
 * Each message searches what this test has shared, and some older objects, for changes. A test that makes very many
 * calls would take quadratic time, so past its allowance only a call's own arguments and the latest objects are searched.
 */
const SCAN = { older: 2000, allowance: 200_000, least: 100 };
/** A test that follows a cycle in a student's linked list never calls the guest, so no limit there would end it. */
const MAX_READS_PER_TEST = 20_000_000;

/** What student code may ask of Jest. */
export type Services = Record<"require" | "mock-of", (name: string) => unknown>;

export class JudgePeer extends Peer {
  readonly calls = new CallLog((value) => this.isStudents(value));
  /** Its stack shows where the test was when student code last threw, or ended. */
  interruptedAt?: Error;
  hasStopped = false;
  private readonly globals: WatchedGlobals;
  private readonly TestError: ErrorConstructor;
  /** The guest's objects that have not changed since they were read. */
  private readonly current = new Set<number>();
  /** What the test calls each function, which may have no name of its own. */
  private readonly names = new WeakMap<object, string>();
  private readonly returnedPromises = new WeakSet<object>();
  private jobs = this.newJobs();
  private test = { reads: 0, scanned: 0, trafficAtStart: 0 };
  private depth = 0;

  constructor(
    context: Context,
    private readonly services: Services,
  ) {
    super(context, 1);
    this.globals = new WatchedGlobals(this.global);
    this.TestError = this.global.Error;
  }

  isStudents(value: unknown): value is object {
    return isObject(value) && (this.byValue.get(value)?.id ?? 0) < 0;
  }

  /** Call it when a test or a `beforeAll` or `afterAll` begins. */
  enter(isTest: boolean): void {
    this.jobs.findUnhandledRejection();
    this.jobs = this.newJobs();
    this.test = { reads: 0, scanned: 0, trafficAtStart: this.traffic };
    if (this.hasStopped) return;
    this.calls.start(isTest);
    this.interruptedAt = undefined;
  }

  override request(op: string, ...args: unknown[]): unknown {
    this.depth++;
    try {
      return super.request(op, ...args);
    } catch (error) {
      if (this.depth === 1 && !(this.hasStopped && this.interruptedAt))
        this.interruptedAt = new this.TestError();
      throw error;
    } finally {
      this.depth--;
    }
  }

  protected exchange(message: Message): Message {
    const answer = this.hasStopped
      ? undefined
      : ask<string | undefined>({ kind: "exchange", message: JSON.stringify(message) });
    if (answer === undefined) this.stop();
    if (message.op !== READ) this.current.clear();
    return this.unlessBroken(() => JSON.parse(answer) as Message);
  }

  protected override unpack(message: Message): Body {
    return this.unlessBroken(() => {
      for (const id of message.current) this.current.add(id);
      if (message.hasJobs) this.jobs.queue();
      return super.unpack(message);
    });
  }

  protected serve(request: Body): unknown {
    const { op, args } = request;
    if (op === "now") return new this.global.Date().getTime();
    if (op === "require" || op === "mock-of") return this.services[op](String(args[0]));
    const target = this.byValue.get(args[0]);
    const isAllowed =
      target && this.isOurs(target) && (op === "apply" || op === "construct" || target.isProxy);
    const result = isAllowed ? this.reflect(request) : this.stop("crashed");
    if (types.isPromise(result)) this.returnedPromises.add(result);
    return result;
  }

  protected prepare(): number {
    for (const [path, replacement] of this.globals.changes())
      this.outbox.globals.push([path, ...replacement.map((each) => this.encode(each))]);
    const { test } = this;
    const limit =
      test.scanned < SCAN.allowance ? this.traffic - test.trafficAtStart + SCAN.older : SCAN.least;
    test.scanned += Math.min(limit, this.traffic);
    return (this.outbox.scanLimit = limit);
  }

  protected override call(callee: Shared, self: unknown, args: unknown[], newTarget: unknown): unknown {
    if (args.length > 0 && guards.isCalledByMatcher(callee.target))
      throw new this.TestError("The result has a method of its own where Jest expects a built-in one.");
    const call = (): unknown => super.call(callee, self, args, newTarget);
    if (this.depth > 0) return call();
    const name = this.names.get(callee.value) ?? String(callee.details[0]);
    return this.calls.record(
      { name, callee: callee.value, isConstructor: newTarget !== undefined },
      self,
      args,
      call,
    );
  }

  protected wrap(shared: Shared): object {
    if (!isReadOnDemand(shared)) return shared.target;
    const reading =
      (op: "has" | "ownKeys" | "getOwnPropertyDescriptor" | "getPrototypeOf" | "isExtensible") =>
      (_: object, key?: PropertyKey): never =>
        Reflect[op](this.read(shared), key!) as never;
    const writing = (op: string, ...args: unknown[]): boolean => {
      const result = this.request(op, shared.value, ...args) === true;
      // A Proxy's answer must agree with its target.
      this.read(shared);
      return result;
    };
    return new Proxy(shared.target, {
      get: (_, key, receiver) => this.get(shared, key, receiver),
      has: shared.isProxy ? (_, key) => this.request("has", shared.value, key) === true : reading("has"),
      ownKeys: reading("ownKeys"),
      getOwnPropertyDescriptor: reading("getOwnPropertyDescriptor"),
      getPrototypeOf: reading("getPrototypeOf"),
      isExtensible: reading("isExtensible"),
      set: (_, key, value, receiver) =>
        receiver === shared.value
          ? writing("set", key, value)
          : Reflect.set(this.read(shared), key, value, receiver),
      defineProperty: (_, key, descriptor) => writing("defineProperty", key, descriptor),
      deleteProperty: (_, key) => writing("deleteProperty", key),
      setPrototypeOf: (_, prototype) => writing("setPrototypeOf", prototype),
      preventExtensions: () => writing("preventExtensions"),
    });
  }

  protected nameToSend(value: object | symbol, isPrototype: boolean): string | undefined {
    const name =
      this.builtIns.nameOf(value) ??
      (!this.isStudents(value) && guards.compilesCode(value) ? "Function" : undefined);
    if (name && !isPrototype) this.passedBuiltIns.add(name);
    return name;
  }

  /** With `Object` as an argument, a callback that assigns to its argument could replace `Object.is`. */
  protected acceptName(name: string, isPrototype: boolean): void {
    const isPowerful = /^(Function|eval|globalThis|process)$/.test(name);
    const isAllowed = isPrototype || name.startsWith("Symbol.") || this.passedBuiltIns.has(name);
    if (isPowerful || !isAllowed) throw new Error(`the guest named ${name}`);
  }

  protected override isReadOnly(value: object, holder: Shared | undefined, isPrototype: boolean): boolean {
    if (typeof value === "function") return !guards.isWrittenInTest(value, this.global);
    const type: unknown = Reflect.getOwnPropertyDescriptor(value, "constructor")?.value;
    if (isObject(type)) return !guards.isWrittenInTest(type, this.global);
    return isPrototype || holder?.isReadOnly === true;
  }

  protected override filterOutgoing(state: State, shared: Shared): State {
    return this.isOurs(shared) ? guards.publicPartOf(state, shared, this.global) : state;
  }

  protected override filterIncoming(state: State, shared: Shared): State {
    return guards.withoutTricks(state, shared);
  }

  /** A test may still await a promise that it has passed, but hardly one that its callback has returned. */
  protected isHandled(promise: object): boolean {
    return !this.returnedPromises.has(promise);
  }

  protected override onSettled(): void {
    this.jobs.queue();
  }

  private get(shared: Shared, key: PropertyKey, receiver: unknown): unknown {
    const isForwarded = shared.isProxy && key !== "constructor" && !guards.isMatchingKey(key);
    const value: unknown = isForwarded
      ? this.request("get", shared.value, key)
      : Reflect.get(this.read(shared), key, receiver);
    if (typeof value === "function" && typeof key === "string" && !/^(default|\d+)$/.test(key))
      this.names.set(value, key);
    if (key === "then" && typeof value === "function")
      return guards.settlingThen(value as () => unknown, this.global.Promise);
    if (key === "toString" && this.builtIns.nameOf(value) === "Function.prototype.toString")
      return () => this.request("source", receiver);
    return value;
  }

  /** The mirror's target, brought up to date. */
  private read(shared: Shared): object {
    if (++this.test.reads > MAX_READS_PER_TEST) this.stop("timed-out");
    if (!this.current.has(shared.id)) this.request(READ, shared.value);
    return shared.target;
  }

  private newJobs(): GuestJobs {
    return new GuestJobs((op, onError) => {
      try {
        if (!this.hasStopped) this.request(op);
      } catch (error) {
        if (!this.hasStopped) onError(error);
      }
    });
  }

  /** A guest runs a stranger's code, so its message may be nonsense. */
  private unlessBroken<T>(work: () => T): T {
    try {
      return work();
    } catch {
      return this.stop("crashed");
    }
  }

  /** Whatever the test does with the error, it has failed. */
  private stop(outcome?: "timed-out" | "crashed"): never {
    if (!this.hasStopped) {
      this.interruptedAt = new this.TestError();
      if (outcome) report({ kind: "stop", outcome });
    }
    this.hasStopped = true;
    throw new this.TestError("The student's program has ended.");
  }
}
