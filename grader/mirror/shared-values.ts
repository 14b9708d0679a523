// One side's table of the values that have crossed, and their translation to and from a message.

import { types } from "node:util";
import { type Context, runInContext } from "node:vm";
import { BuiltIns, type Global } from "./built-ins";
import { kindOf, KINDS } from "./kinds";
import { emptyMessage, type Introduction, isObject, type Message, type State, type Value } from "./messages";
import { applyState, isSameState, isUnchangedLongArray, mapState, partsOf, sizeOf, stateOf } from "./state";

export interface Shared extends Introduction {
  /** The original or its mirror, as code on this side sees it. */
  value: object;
  /** Holds the state. It differs from `value` if that is a Proxy of ours. */
  target: object;
  /** The state that the other side knows. */
  known?: State;
  /** Whether this side must look for changes to it. */
  isWatched: boolean;
  /** The total size of its scans. */
  scanned?: number;
  settle?: (isFulfilled: boolean, result: unknown) => void;
}

type Invoke = (self: unknown, args: unknown[], newTarget: unknown) => unknown;

/** A promise job runs in the realm of its callback, so a mirror of a function must be made there. */
const FUNCTION_MAKER = `"use strict"; (invoke, isConstructor) => isConstructor
  ? function (...args) { return invoke(this, args, new.target); }
  : { method(...args) { return invoke(this, args); } }.method`;

/** A long array is scanned as closely as any other, until that has cost this many elements. */
const CLOSE_SCANS = 20_000;

/**
 * The guest's plain objects, arrays and functions may be large and are mostly private, so the judge asks for their state
 * when a test looks at them.
 */
export function isReadOnDemand({ id, kind }: Introduction): boolean {
  return id < 0 && (kind === "object" || kind === "array" || kind === "function");
}

export abstract class SharedValues {
  protected readonly global: Global;
  protected readonly builtIns: BuiltIns;
  protected readonly byId = new Map<number, Shared>();
  protected readonly byValue = new Map<unknown, Shared>();
  /** The next message, as far as it is known. */
  protected outbox = emptyMessage();
  /** The built-ins that the judge has passed as values. The guest may name no others, except as prototypes. */
  protected readonly passedBuiltIns = new Set<string>();
  /** The total size of the states that have been sent or received. */
  protected traffic = 0;
  private readonly watched: Shared[] = [];
  private readonly toScan = new Set<Shared>();
  private readonly makeFunction: (invoke: Invoke, isConstructor?: boolean) => () => unknown;
  private readonly Promise: PromiseConstructor;
  private lastId = 0;

  /** `sign` is that of this side's ids. */
  constructor(
    context: Context,
    private readonly sign: 1 | -1,
  ) {
    this.global = runInContext("globalThis", context) as Global;
    this.builtIns = new BuiltIns(this.global);
    this.makeFunction = runInContext(FUNCTION_MAKER, context) as typeof this.makeFunction;
    this.Promise = this.global.Promise;
  }

  protected abstract call(callee: Shared, self: unknown, args: unknown[], newTarget: unknown): unknown;
  /** What code on this side gets in place of a new mirror's target. */
  protected abstract wrap(shared: Shared): object;
  /** Undefined if the value must cross by id. */
  protected abstract nameToSend(value: object | symbol, isPrototype: boolean): string | undefined;
  protected abstract acceptName(name: string, isPrototype: boolean): void;

  /** Whether code on this side handles the rejection of one of its own promises, so that the other side need not. */
  protected abstract isHandled(promise: object): boolean;

  protected isReadOnly?(value: object, holder: Shared | undefined, isPrototype: boolean): boolean;
  protected filterOutgoing?(state: State, shared: Shared): State;
  protected filterIncoming?(state: State, shared: Shared): State;
  protected onSettled?(): void;

  protected isOurs({ id }: Shared): boolean {
    return Math.sign(id) === this.sign;
  }

  protected encode(value: unknown, holder?: Shared, isPrototype = false): Value {
    if (value === undefined) return ["undefined"];
    if (typeof value === "bigint") return ["bigint", String(value)];
    if (typeof value === "number" && (!Number.isFinite(value) || Object.is(value, -0)))
      return ["number", value === 0 ? "-0" : String(value)];
    if (!isObject(value) && typeof value !== "symbol") return value as Value;
    if (typeof value === "symbol" && Symbol.keyFor(value) !== undefined)
      return ["symbol-for", value.description!];
    const name = this.nameToSend(value, isPrototype);
    if (name) return ["built-in", name];
    const shared = this.byValue.get(value) ?? this.introduce(value, holder, isPrototype);
    if (shared.isWatched) this.toScan.add(shared);
    if (shared.settle) this.markHandled(shared);
    return ["shared", shared.id];
  }

  protected decode(value: Value, isPrototype = false): unknown {
    if (typeof value !== "object" || value === null) return value;
    switch (value[0]) {
      case "undefined":
        return undefined;
      case "number":
        return Number(value[1]);
      case "bigint":
        return BigInt(value[1]);
      case "symbol-for":
        return Symbol.for(value[1]);
      case "built-in":
        this.acceptName(value[1], isPrototype);
        return this.builtIns.named(value[1]);
      default:
        return this.byId.get(value[1])!.value;
    }
  }

  /** Adds the changes in all that the outbox or `roots` lead to, and in the most recently shared objects up to a size. */
  protected addChanges(roots: readonly unknown[], limit: number): void {
    const { toScan, watched } = this;
    const follow = (values: readonly unknown[]): void => {
      for (const value of values) {
        const shared = isObject(value) ? this.byValue.get(value) : undefined;
        if (shared?.isWatched) toScan.add(shared);
      }
    };
    const scanned = new Set<Shared>();
    const scanAll = (): void => {
      for (const shared of toScan) {
        toScan.delete(shared);
        if (scanned.has(shared)) continue;
        scanned.add(shared);
        if (!this.addState(shared)) follow(partsOf(shared.known!));
      }
    };
    follow(roots);
    scanAll();
    for (let at = watched.length - 1, left = limit; at >= 0 && left > 0; at--) {
      left -= sizeOf(watched[at].known);
      if (left < 0 || scanned.has(watched[at])) continue;
      scanned.add(watched[at]);
      this.addState(watched[at]);
    }
    scanAll();
  }

  /** Returns whether it has changed. */
  protected addState(shared: Shared): boolean {
    const { known, scanned = 0 } = shared;
    if (known && scanned > CLOSE_SCANS && isUnchangedLongArray(shared.target, known)) return false;
    shared.scanned = scanned + sizeOf(known);
    const state = this.stateToSend(shared);
    if (known && isSameState(known, state)) return false;
    shared.known = state;
    this.traffic += sizeOf(state);
    const prototype = this.encode(state.prototype, shared, true);
    this.outbox.states.push([shared.id, mapState(state, prototype, (part) => this.encode(part, shared))]);
    return true;
  }

  /** Creates a message's mirrors, and applies its states. */
  protected takeOver({ introduced, states }: Message): void {
    for (const introduction of introduced) this.addMirror(introduction);
    for (const [id, encoded] of states) {
      const shared = this.byId.get(id)!;
      if (this.isOurs(shared) && shared.isReadOnly) continue;
      const state = mapState(encoded, this.decode(encoded.prototype, true), (part) => this.decode(part));
      applyState(shared.target, shared.kind, this.filterIncoming?.(state, shared) ?? state);
      if (!shared.isWatched) continue;
      shared.known = this.stateToSend(shared);
      this.traffic += sizeOf(state);
    }
  }

  /** For the mirror of a promise whose rejection is the other side's to handle. */
  protected markHandled({ value }: Shared): void {
    void Promise.prototype.then.call(
      value,
      undefined,
      this.makeFunction(() => undefined),
    );
  }

  private stateToSend(shared: Shared): State {
    const state = stateOf(shared.target, shared.kind);
    return this.filterOutgoing?.(state, shared) ?? state;
  }

  private introduce(original: object | symbol, holder: Shared | undefined, isPrototype: boolean): Shared {
    const [id, kind, value] = [this.sign * ++this.lastId, kindOf(original), original as object];
    const isProxy = types.isProxy(value);
    const isReadOnly = kind !== "symbol" && (isProxy || this.isReadOnly?.(value, holder, isPrototype));
    const details = detailsOf(original, kind).map((each) => this.encode(each));
    const introduction = {
      id,
      kind,
      details,
      isProxy: isProxy || undefined,
      isReadOnly: isReadOnly || undefined,
    };
    this.outbox.introduced.push(introduction);
    if (kind === "promise") this.reportSettling(id, value as Promise<unknown>);
    const isWatched = kind !== "symbol" && !isReadOnDemand(introduction);
    return this.register({ ...introduction, value, target: value, isWatched });
  }

  protected reportSettling(id: number, promise: Promise<unknown>): void {
    const [onFulfilled, onRejected] = [true, false].map((isFulfilled) =>
      this.makeFunction((_, [result]) => {
        const encoded = this.encode(result);
        this.outbox.settled.push([id, isFulfilled, encoded, this.isHandled(promise)]);
        this.onSettled?.();
      }),
    );
    void Promise.prototype.then.call(promise, onFulfilled, onRejected);
  }

  private addMirror({ id, kind, details, isProxy, isReadOnly }: Introduction): void {
    if (Math.sign(id) !== -this.sign || this.byId.has(id)) throw new Error(`${id} is not a new id`);
    const shared = { id, kind, details, isProxy, isReadOnly } as Shared;
    shared.target = this.createTarget(shared);
    shared.value = this.wrap(shared);
    shared.isWatched = kind !== "symbol" && !isReadOnly && !isReadOnDemand(shared);
    this.register(shared);
  }

  private createTarget(shared: Shared): object {
    const details = shared.details.map((each) => this.decode(each));
    switch (shared.kind) {
      case "symbol":
        return Symbol(details[0] as string) as unknown as object;
      case "function":
        return this.makeFunction(
          (self, args, newTarget) => this.call(shared, self, args, newTarget),
          details[1] === true,
        );
      case "promise":
        return new this.Promise((resolve, reject) => {
          shared.settle = (isFulfilled, result) => (isFulfilled ? resolve : reject)(result);
        });
      default:
        return KINDS.get(shared.kind)!.create(details as never[]);
    }
  }

  private register(shared: Shared): Shared {
    this.byId.set(shared.id, shared);
    this.byValue.set(shared.value, shared);
    // A function's or a promise's properties rarely change, so they are looked at only when it is passed again.
    if (shared.isWatched && shared.kind !== "function" && shared.kind !== "promise")
      this.watched.push(shared);
    return shared;
  }
}

function detailsOf(value: object | symbol, kind: string): unknown[] {
  if (typeof value === "symbol") return [value.description];
  if (kind !== "function") return KINDS.get(kind)?.detailsOf?.(value) ?? [];
  const name: unknown = Reflect.getOwnPropertyDescriptor(value, "name")?.value;
  const isConstructor =
    Object.hasOwn(value, "prototype") || (typeof name === "string" && name.startsWith("bound "));
  return [typeof name === "string" ? name : "", isConstructor];
}
