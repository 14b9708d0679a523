import { wholeMilliseconds } from "./clock";
import { createConsole } from "./console";
import { seededCrypto } from "./crypto";
import { builtin, type Outside } from "./outside";
import type { Realm } from "./realm";
import { isStudentFrame } from "./scripts";
import { standIn } from "./stand-in";

/** Node's own, as they are. */
const BORROWED = [
  ...["Buffer", "TextEncoder", "TextDecoder", "URL", "URLSearchParams", "atob", "btoa", "Blob"],
  ...["AbortController", "Event", "EventTarget", "CustomEvent", "DOMException"],
];

/** Gives a new realm what Node adds to JavaScript, with seeded randomness and a virtual clock. */
export function defineGlobals(realm: Realm, outside: Outside): void {
  const { global, clock, timers } = realm;
  global.Math.random = realm.random;
  global.Atomics.wait = (_array, _index, _value, timeout): "timed-out" => {
    clock.advance(timeout);
    return "timed-out";
  };
  Object.defineProperty(global.Error, "prepareStackTrace", { value: ownStack, writable: true });

  const { setTimeout, setInterval, setImmediate, clearTimeout, clearInterval, clearImmediate } = timers;
  Object.assign(global, {
    ...{ setTimeout, setInterval, setImmediate, clearTimeout, clearInterval, clearImmediate },
    global,
    console: createConsole(outside, realm),
    process: realm.process,
    performance: { now: clock.sinceStart, timeOrigin: 0 },
    queueMicrotask: (task: () => void) => void realm.Promise.resolve().then(realm.ownFunction(() => task())),
    structuredClone: (value: unknown) => clone(value, realm),
    Date: virtualDate(realm),
  });
  for (const name of BORROWED)
    defineOnDemand(global, name, () => realm.borrow(Reflect.get(globalThis, name)));
  let abortSignal: object | undefined;
  defineOnDemand(global, "AbortSignal", () => (abortSignal ??= virtualAbortSignal(realm)));
  let webcrypto: object | undefined;
  defineOnDemand(global, "crypto", () => (webcrypto ??= seededCrypto(realm).webcrypto));
  defineOnDemand(global, "fetch", () => standIn("fetch", outside));
}

/** A global whose value is worked out whenever it is read, until the program sets it. */
export function defineOnDemand(global: object, name: string, get: () => unknown): void {
  const set = (value: unknown): void => void Object.defineProperty(global, name, { value, writable: true });
  Object.defineProperty(global, name, { configurable: true, get, set });
}

/** A program may print an error, and its reader should not see the guest's frames. */
function ownStack(error: Error, sites: NodeJS.CallSite[]): string {
  const frames = sites.map(String).filter(isStudentFrame);
  return [Error.prototype.toString.call(error), ...frames].join("\n    at ");
}

function virtualDate({ global: { Date: date }, clock }: Realm): DateConstructor {
  date.now = clock.now;
  const virtual = new Proxy(date, {
    apply: () => new date(clock.now()).toString(),
    construct: (_, args, target) =>
      Reflect.construct(date, args.length > 0 ? args : [clock.now()], target) as Date,
  });
  date.prototype.constructor = virtual;
  return virtual;
}

/** Node's own `timeout` waits on the real clock. */
function virtualAbortSignal(realm: Realm): object {
  const timeout = (delay: number): AbortSignal => {
    if (typeof delay !== "number") throw realm.wrongType("delay", "of type number", delay);
    const controller = new AbortController();
    const run = (): void =>
      controller.abort(new DOMException("The operation was aborted due to timeout", "TimeoutError"));
    realm.clock.set({ run, delay: Math.max(wholeMilliseconds(delay), 1), repeats: false, keepsAlive: false });
    return controller.signal;
  };
  return new Proxy(realm.borrow(AbortSignal), {
    get: (type, key): unknown => (key === "timeout" ? timeout : Reflect.get(type, key)),
  });
}

function clone(value: unknown, realm: Realm): unknown {
  try {
    return realm.rehome(structuredClone(value));
  } catch (error) {
    throw realm.borrow(error);
  }
}

const SHARED_CLASSES = [
  ...["Object", "Function", "Array", "Promise", "Map", "Set", "Date", "RegExp", "ArrayBuffer", "Uint8Array"],
  ...["Error", "TypeError", "RangeError", "SyntaxError"],
];

/** What Node's libraries make belongs to the guest's own realm, and must pass `instanceof` all the same. */
export function recogniseNodeObjects(global: object): void {
  for (const name of SHARED_CLASSES) {
    const nodeClass = Reflect.get(globalThis, name) as object;
    widenInstanceOf(Reflect.get(global, name), (value) => isInstance(value, nodeClass));
  }
}

// Node's libraries in turn ask whether a program's error is an Error.
widenInstanceOf(Error, (value) => builtin("util").types.isNativeError(value));

function widenInstanceOf(type: unknown, alsoIs: (value: unknown) => boolean): void {
  Reflect.defineProperty(Object(type) as object, Symbol.hasInstance, {
    configurable: true,
    value(this: object, value: unknown): boolean {
      // Subclasses inherit this method.
      return isInstance(value, this) || (this === type && alsoIs(value));
    },
  });
}

function isInstance(value: unknown, type: object): boolean {
  return Function.prototype[Symbol.hasInstance].call(type, value);
}
