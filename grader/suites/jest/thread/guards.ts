// What keeps a student's value from deciding its own verdict, and student code from reaching into the judge.

import { types } from "node:util";
import type { Global } from "../../../mirror/built-ins";
import { isObject, type State } from "../../../mirror/messages";
import type { Shared } from "../../../mirror/shared-values";
import { withoutKeys } from "../../../mirror/state";

/** With these, a value would tell Jest or `instanceof` that it matches. */
const MATCHING_KEYS: PropertyKey[] = ["asymmetricMatch", "$$typeof", Symbol.hasInstance];
const MOCK_MEMBER = /^(mock|_|getMock|withImplementation)/;
const MATCHER_FILE = /[\\/](expect|@jest[\\/]expect-utils|jest-matcher-utils|jest-snapshot)[\\/]build[\\/]/;
const BUILT_IN_METHODS: Record<string, object | undefined> = {
  ...{ array: Array.prototype, set: Set.prototype, map: Map.prototype },
  ...{ date: Date.prototype, regExp: RegExp.prototype, promise: Promise.prototype },
};

export function isMatchingKey(key: PropertyKey): boolean {
  return MATCHING_KEYS.includes(key);
}

/** Also leaves out an array's own `includes` and the like, and any `then` that `settlingThen` would not see. */
export function withoutTricks(state: State, { kind, value, target }: Shared): State {
  const methods = BUILT_IN_METHODS[kind];
  const isTrick = ([key, , part]: State["properties"][number]): boolean => {
    const isBuiltIn = methods !== undefined && Object.hasOwn(methods, key as PropertyKey);
    // A part that is a function is a method or a getter.
    const isCode = typeof part === "function";
    return (
      isMatchingKey(key as PropertyKey) || (isCode && (isBuiltIn || (key === "then" && value === target)))
    );
  };
  return { ...state, properties: state.properties.filter((property) => !isTrick(property)) };
}

/** A `then` that never calls back would skip the test's assertions. With this one, the test times out instead. */
export function settlingThen(then: (...args: unknown[]) => unknown, Promise: PromiseConstructor): unknown {
  return function (this: unknown, ...handlers: [() => unknown, () => unknown]): Promise<unknown> {
    return new Promise((resolve, reject) => void then.call(this, resolve, reject)).then(...handlers);
  };
}

/** Whether one of Jest's matchers made the call. Its arguments would be the expected value, or a test of it. */
export function isCalledByMatcher(callee: object): boolean {
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, {
    stackTraceLimit: 1,
    prepareStackTrace: (_: Error, [site]: NodeJS.CallSite[]) => site?.getFileName(),
  });
  const holder: { stack?: string } = {};
  Error.captureStackTrace(holder, callee as () => void);
  const file = holder.stack;
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return MATCHER_FILE.test(file ?? "");
}

type Equals = (first: unknown, second: unknown, testers: unknown[]) => boolean;

/** Jest believes a set's or a map's own `size` and iterator. This tester compares what each really holds. */
export function collectionTester(isStudents: (value: unknown) => boolean): unknown {
  const isCollection = (value: unknown): boolean => types.isSet(value) || types.isMap(value);
  const contentsOf = (value: unknown): unknown =>
    types.isSet(value)
      ? new Set(Set.prototype.values.call(value))
      : types.isMap(value) && new Map(Map.prototype.entries.call(value));
  const comparing = new Set<object>();
  return function (
    this: { equals: Equals },
    first: object,
    second: object,
    testers: unknown[],
  ): boolean | undefined {
    if (!isObject(first) || !isObject(second) || isStudents(first) === isStudents(second)) return undefined;
    if (!isCollection(isStudents(first) ? second : first) || comparing.has(first)) return undefined;
    if (first.constructor !== second.constructor) return false;
    // A collection may hold itself.
    comparing.add(first);
    try {
      return this.equals(contentsOf(first), contentsOf(second), testers);
    } finally {
      comparing.delete(first);
    }
  };
}

function isNative(value: object): boolean {
  return /\{\s*\[native code\]\s*\}$/.test(Function.prototype.toString.call(value));
}

/** `Function` and its relatives turn text into code. */
export function compilesCode(value: unknown): boolean {
  const name: unknown = typeof value === "function" && Reflect.getOwnPropertyDescriptor(value, "name")?.value;
  return typeof name === "string" && /^(Async)?(Generator)?Function$/.test(name) && isNative(value as object);
}

/** Unlike a mock, or a function of Node's or JavaScript's own. */
export function isWrittenInTest(value: unknown, global: Global): boolean {
  return (
    typeof value === "function" &&
    value instanceof global.Function &&
    !("_isMockFunction" in value) &&
    !isNative(value)
  );
}

/** What student code may see of one of the judge's objects. */
export function publicPartOf(state: State, { kind, value }: Shared, global: Global): State {
  if (kind === "error") {
    const { properties } = withoutKeys(state, (key) => key === "matcherResult");
    const withoutFrames = (stack: unknown): string => String(stack).split("\n    at ")[0];
    return {
      ...state,
      properties: properties.map(([key, flags, part, setter]) => [
        key,
        flags,
        key === "stack" ? withoutFrames(part) : part,
        setter,
      ]),
    };
  }
  if (kind !== "function") return state;
  // An async function's or a generator's own prototype leads to a way of compiling code.
  const prototype = typeof state.prototype === "function" ? state.prototype : Function.prototype;
  if (isWrittenInTest(value, global)) return { ...state, prototype };
  const isShown = (key: PropertyKey): boolean =>
    ["name", "length", "prototype"].includes(key as string) ||
    ("_isMockFunction" in value && typeof key === "string" && !MOCK_MEMBER.test(key));
  return { ...withoutKeys(state, (key) => !isShown(key)), prototype };
}
