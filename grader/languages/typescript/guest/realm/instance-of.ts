// Each realm has its own Array, Error and so on, so `instanceof` fails on objects from another realm.

import { builtin } from "./node-internals";

const SHARED_CLASSES = [
  ...["Object", "Function", "Array", "Promise", "Map", "Set", "Date", "RegExp", "ArrayBuffer", "Uint8Array"],
  ...["Error", "TypeError", "RangeError", "SyntaxError"],
];

/** Makes the objects that Node's libraries create pass `instanceof` in a student's realm. */
export function recogniseNodeObjects(global: object): void {
  for (const name of SHARED_CLASSES) {
    const nodeClass = Reflect.get(globalThis, name) as object;
    widenInstanceOf(Reflect.get(global, name), (value) => isInstance(value, nodeClass));
  }
}

// The other direction: Node's libraries test whether a student's error is an Error.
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
