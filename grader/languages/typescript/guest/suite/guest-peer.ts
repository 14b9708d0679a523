// The guest's end of a run of Jest tests. mirror/messages.ts explains how values cross.

import { isObject, type Message, READ } from "../../../../mirror/messages";
import { type Body, Peer } from "../../../../mirror/peer";
import { isReadOnDemand, type Shared } from "../../../../mirror/shared-values";
import { partsOf, sizeOf } from "../../../../mirror/state";
import { sourceOf } from "../modules/reflection";
import type { Scripts } from "../modules/scripts";
import { builtin, runNodeQueues } from "../realm/node-internals";
import type { NodeRealm } from "../shims/node-realm";
import { ReplacedGlobals } from "./replaced-globals";
import { SuiteLoader } from "./suite-loader";

/** How many properties are sent before the judge asks, to save it a round trip for each object. */
const READ_AHEAD = { asked: 5000, returned: 200, again: 40 };
const RECENT_READS = 2;

export class GuestPeer extends Peer {
  private readonly loader: SuiteLoader;
  private readonly globals: ReplacedGlobals;
  private readonly handled = new WeakSet<object>();
  private scanLimit = 0;
  private hasJustRunJobs = false;
  private hasUsedPromises = false;
  private lastRead: unknown[] = [];

  constructor(
    private readonly realm: NodeRealm,
    scripts: Scripts,
    protected readonly exchange: (message: Message) => Message,
  ) {
    super(realm.global, -1);
    builtin("v8").promiseHooks.createHook({
      init: (_, parent) => {
        this.hasUsedPromises = true;
        if (parent !== undefined) this.handled.add(parent);
      },
      settled: () => void (this.hasUsedPromises = true),
    });
    this.loader = new SuiteLoader(scripts, realm, (op, ...args) => this.request(op, ...args));
    this.globals = new ReplacedGlobals(realm, () => this.request("now") as number);
  }

  respond(message: Message): Message {
    return this.answer(this.unpack(message));
  }

  protected override unpack(message: Message): Body {
    const body = super.unpack(message);
    if (message.op !== READ) this.scanLimit = message.scanLimit;
    for (const [path, ...replacement] of message.globals)
      this.globals.set(
        path,
        replacement.map((each) => this.decode(each)),
      );
    return body;
  }

  protected serve(request: Body): unknown {
    const [first, second] = request.args;
    switch (request.op) {
      case READ:
        this.lastRead = [first, ...this.lastRead].slice(0, RECENT_READS);
        return this.addCurrentStates(first, READ_AHEAD.asked);
      case "load":
        return this.loader.loadForTest(first as string, second as string[]);
      case "run-jobs":
        this.realm.runUntil(() => false);
        [this.hasUsedPromises, this.hasJustRunJobs] = [false, true];
        return undefined;
      case "rejection":
        this.hasJustRunJobs = true;
        for (const [reason] of runNodeQueues()) throw reason;
        return undefined;
      case "source":
        return sourceOf(first);
      default:
        return this.reflect(request);
    }
  }

  protected prepare({ op, args: [result] }: Body): number {
    if (op === "return") this.addCurrentStates(result, READ_AHEAD.returned);
    // A test's next step is often another call on the same module or object.
    for (const value of this.lastRead) this.addCurrentStates(value, READ_AHEAD.again);
    this.outbox.hasJobs = !this.hasJustRunJobs && (this.hasUsedPromises || this.realm.hasTasks);
    this.hasJustRunJobs = false;
    return this.scanLimit;
  }

  protected wrap(shared: Shared): object {
    const { isProxy, target } = shared;
    return isProxy
      ? new Proxy(target, this.forwarding(shared, "get", "set", "has", "deleteProperty"))
      : target;
  }

  protected nameToSend(value: object | symbol, isPrototype: boolean): string | undefined {
    const name = this.builtIns.nameOf(value);
    const isAllowed = name && (isPrototype || typeof value === "symbol" || this.passedBuiltIns.has(name));
    return isAllowed ? name : undefined;
  }

  protected acceptName(name: string, isPrototype: boolean): void {
    if (!isPrototype) this.passedBuiltIns.add(name);
  }

  protected isHandled(promise: object): boolean {
    return this.handled.has(promise);
  }

  /** Our own handler does not count. */
  protected override reportSettling(id: number, promise: Promise<unknown>): void {
    const wasHandled = this.handled.has(promise);
    super.reportSettling(id, promise);
    if (!wasHandled) this.handled.delete(promise);
  }

  /** Sends one object, its prototypes, and the data in it up to a size. */
  private addCurrentStates(start: unknown, limit: number): void {
    const pending = new Set([start]);
    let left = limit;
    for (const value of pending) {
      const shared = isObject(value) ? this.byValue.get(value) : undefined;
      if (!shared || !isReadOnDemand(shared)) continue;
      const size = Array.isArray(value) && !shared.isProxy ? value.length : sizeOf(shared.known);
      const isAsked = value === start && limit === READ_AHEAD.asked;
      if (!isAsked && (shared.isProxy || size >= left)) continue;
      this.addState(shared);
      this.outbox.current.push(shared.id);
      left -= sizeOf(shared.known);
      if (left <= 0) return;
      pending.add(shared.known!.prototype);
      for (const part of partsOf(shared.known!)) if (typeof part === "object") pending.add(part);
    }
  }
}
