// How a test and a student's code share values across two processes.
//
// An object that crosses gets an id, and a mirror on the other side, so it keeps its identity. A mirror of data is a
// real object: each side sends the state of whatever it has changed. A mirror of a function calls the original.

/** JSON has no undefined, NaN, -0, bigint, symbol or reference, so those are tagged. */
export type Value =
  | string
  | number
  | boolean
  | null
  | [tag: "undefined"]
  | [tag: "number" | "bigint" | "symbol-for" | "built-in", text: string]
  | [tag: "shared", id: number];

/** Everything about an object that can change. */
export interface State<Part = unknown> {
  prototype: Part;
  isExtensible: boolean;
  /** An array's first elements, as long as they are ordinary properties. */
  elements: Part[];
  /** What no property shows, such as a Map's entries or a Date's time. */
  contents: Part[];
  properties: [key: Part, flags: number, valueOrGetter: Part, setter: Part][];
}

/** Introduces an object or a symbol. The judge's ids are positive, and the guest's negative. */
export interface Introduction {
  id: number;
  kind: string;
  /** What is fixed when it is made, such as a regular expression's source. */
  details: Value[];
  /** It is a Proxy, so every use of a property must go to the original. */
  isProxy?: true;
  /** Changes to its mirror are not taken over. */
  isReadOnly?: true;
}

/** The two sides take turns. An `op` other than "return" and "throw" is a request, and requests nest like calls. */
export interface Message {
  op: string;
  args: Value[];
  introduced: Introduction[];
  states: [id: number, state: State<Value>][];
  /** From the guest: the objects that the judge now knows as they are. */
  current: number[];
  settled: [id: number, isFulfilled: boolean, result: Value, isHandled: boolean][];
  /** From the judge: the globals that a test has replaced, such as "Math.random", or has restored. */
  globals: [path: string, ...replacement: Value[]][];
  /** From the guest: it may have promise jobs or ticks to run. */
  hasJobs?: boolean;
  /** From the judge: how many properties of recently shared objects to search for changes. */
  scanLimit: number;
}

export function emptyMessage(): Message {
  return {
    op: "",
    args: [],
    introduced: [],
    states: [],
    current: [],
    settled: [],
    globals: [],
    scanLimit: 0,
  };
}

/** Asks for the state of one of the guest's objects. No student code runs, so nothing else can change. */
export const READ = "read";

/** The requests that act like the function of this name in `Reflect`. */
export const REFLECTIONS = [
  ...["apply", "construct", "get", "set", "has"],
  ...["defineProperty", "deleteProperty", "setPrototypeOf", "preventExtensions"],
];

export function isObject(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}
