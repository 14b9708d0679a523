import { SCRIPT_PREFIX } from "../../bundle";
import { type Clock, wholeMilliseconds } from "../realm/clock";
import type { Realm } from "../realm/realm";
import { seededCrypto } from "./crypto";
import { unavailable } from "./unavailable";

/** Student code gets Node's own versions of these. */
const SHARED_GLOBALS = [
  ...["Buffer", "TextEncoder", "TextDecoder", "URL", "URLSearchParams", "atob", "btoa", "Blob"],
  ...["AbortController", "Event", "EventTarget", "CustomEvent", "DOMException"],
];

/** Makes time and randomness repeatable in a new realm, and adds the web APIs that Node has. */
export function defineGlobals(realm: Realm): void {
  const { global, clock } = realm;
  global.Math.random = realm.random;
  global.Atomics.wait = (_array, _index, _value, timeout): "timed-out" => {
    clock.advance(timeout);
    return "timed-out";
  };
  Object.defineProperty(global.Error, "prepareStackTrace", { value: studentStack, writable: true });

  Object.assign(global, {
    performance: { now: clock.sinceStart, timeOrigin: 0 },
    queueMicrotask: (task: () => void) => void realm.Promise.resolve().then(realm.wrapFunction(() => task())),
    structuredClone: (value: unknown) => clone(value, realm),
    Date: virtualDate(global.Date, clock),
  });
  for (const name of SHARED_GLOBALS)
    defineLazyGlobal(global, name, () => realm.share(Reflect.get(globalThis, name)));
  let abortSignal: object | undefined;
  defineLazyGlobal(global, "AbortSignal", () => (abortSignal ??= virtualAbortSignal(realm)));
  let webcrypto: object | undefined;
  defineLazyGlobal(global, "crypto", () => (webcrypto ??= seededCrypto(realm).webcrypto));
  defineLazyGlobal(global, "fetch", () => unavailable("fetch", realm));
}

/** `get` is called on every read, until the program assigns to the global. */
export function defineLazyGlobal(global: object, name: string, get: () => unknown): void {
  const set = (value: unknown): void => void Object.defineProperty(global, name, { value, writable: true });
  Object.defineProperty(global, name, { configurable: true, get, set });
}

/** Leaves out the guest's own frames, in case the program prints an error. */
function studentStack(error: Error, sites: NodeJS.CallSite[]): string {
  const frames = sites.map(String).filter((frame) => frame.includes(SCRIPT_PREFIX));
  return [Error.prototype.toString.call(error), ...frames].join("\n    at ");
}

export function virtualDate(date: DateConstructor, clock: Pick<Clock, "now">): DateConstructor {
  date.now = () => clock.now();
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
    if (typeof delay !== "number") throw realm.argumentTypeError("delay", "of type number", delay);
    const controller = new AbortController();
    const run = (): void =>
      controller.abort(new DOMException("The operation was aborted due to timeout", "TimeoutError"));
    realm.clock.set({ run, delay: Math.max(wholeMilliseconds(delay), 1), repeats: false, keepsAlive: false });
    return controller.signal;
  };
  return new Proxy(realm.share(AbortSignal), {
    get: (type, key): unknown => (key === "timeout" ? timeout : Reflect.get(type, key)),
  });
}

function clone(value: unknown, realm: Realm): unknown {
  try {
    return realm.adopt(structuredClone(value));
  } catch (error) {
    throw realm.share(error);
  }
}
