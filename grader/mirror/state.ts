// Reads an object's state, and gives it to a mirror. Neither runs a getter or a setter.

import { KINDS } from "./kinds";
import type { State } from "./messages";

const [WRITABLE, ENUMERABLE, CONFIGURABLE, ACCESSOR] = [1, 2, 4, 8];
const ORDINARY = WRITABLE | ENUMERABLE | CONFIGURABLE;
const LONG_ARRAY = 100;

export function stateOf(object: object, kind: string): State {
  const state: State = {
    prototype: Reflect.getPrototypeOf(object),
    isExtensible: Reflect.isExtensible(object),
    elements: [],
    contents: KINDS.get(kind)?.contentsOf?.(object) ?? [],
    properties: [],
  };
  for (const key of keysOf(object, kind)) {
    // From Node 21 on, an error's stack is a getter that works only on that error.
    const descriptor =
      kind === "error" && key === "stack"
        ? { value: (object as Error).stack, writable: true, configurable: true }
        : Reflect.getOwnPropertyDescriptor(object, key);
    if (!descriptor) continue;
    const flags = flagsOf(descriptor);
    const isNextElement = kind === "array" && flags === ORDINARY && key === String(state.elements.length);
    if (isNextElement) state.elements.push(descriptor.value);
    else
      state.properties.push([
        key,
        flags,
        flags & ACCESSOR ? descriptor.get : descriptor.value,
        descriptor.set,
      ]);
  }
  return state;
}

export function applyState(object: object, kind: string, state: State): void {
  const { elements, properties } = state;
  // Properties keep the order in which they were added, so all from the first misplaced one are added again.
  const keys = keysOf(object, kind).filter(
    (key) => kind !== "array" || !(Number(String(key)) < elements.length),
  );
  const firstMisplaced = keys.findIndex((key, at) => key !== properties.at(at)?.[0]);
  for (const key of firstMisplaced < 0 ? [] : keys.slice(firstMisplaced)) Reflect.deleteProperty(object, key);

  for (const [index, value] of elements.entries())
    Reflect.defineProperty(object, index, descriptorFor(ORDINARY, value));
  for (const [key, flags, value, setter] of properties)
    Reflect.defineProperty(object, key as PropertyKey, descriptorFor(flags, value, setter));
  KINDS.get(kind)?.fill?.(object, state.contents as never[]);
  Reflect.setPrototypeOf(object, state.prototype as object | null);
  if (!state.isExtensible) Reflect.preventExtensions(object);
}

export function isSameState(first: State, second: State): boolean {
  const areSame = (some: unknown[], others: unknown[]): boolean =>
    some.length === others.length && some.every((each, at) => Object.is(each, others[at]));
  return (
    first.prototype === second.prototype &&
    first.isExtensible === second.isExtensible &&
    areSame(first.elements, second.elements) &&
    areSame(first.contents, second.contents) &&
    first.properties.length === second.properties.length &&
    first.properties.every((property, at) => areSame(property, second.properties[at]))
  );
}

/** A hundred times as fast as reading its state. It misses only a new property that is not an element. */
export function isUnchangedLongArray(object: object, { elements, isExtensible }: State): boolean {
  if (elements.length < LONG_ARRAY || (object as unknown[]).length !== elements.length) return false;
  return (
    Reflect.isExtensible(object) === isExtensible &&
    elements.every((each, at) => Object.is(each, (object as unknown[])[at]))
  );
}

export function mapState<From, To>(
  state: State<From>,
  prototype: To,
  convert: (part: From) => To,
): State<To> {
  return {
    prototype,
    isExtensible: state.isExtensible,
    elements: state.elements.map((each) => convert(each)),
    contents: state.contents.map((each) => convert(each)),
    properties: state.properties.map(([key, flags, value, setter]) => [
      convert(key),
      flags,
      convert(value),
      convert(setter),
    ]),
  };
}

export function withoutKeys(state: State, isLeftOut: (key: PropertyKey) => boolean): State {
  return { ...state, properties: state.properties.filter(([key]) => !isLeftOut(key as PropertyKey)) };
}

/** The values that an object holds, apart from its prototype. */
export function partsOf({ elements, contents, properties }: State): unknown[] {
  return [...elements, ...contents, ...properties.map(([, , value]) => value)];
}

export function sizeOf(state: State | undefined): number {
  return 1 + (state ? state.elements.length + state.contents.length + state.properties.length : 0);
}

function keysOf(object: object, kind: string): PropertyKey[] {
  if (kind === "typedArray") return [];
  const keys = Reflect.ownKeys(object);
  // Node keeps the asynchronous context there, and in the judge that leads to all of Jest's tests and their verdicts.
  if (kind === "promise") return keys.filter((key) => typeof key === "string");
  if (kind === "object")
    return keys.filter((key) => typeof key === "string" || key.description !== "kResourceStore");
  // In sloppy mode, these show a running function's caller.
  return kind === "function" ? keys.filter((key) => key !== "caller" && key !== "arguments") : keys;
}

function flagsOf(descriptor: PropertyDescriptor): number {
  return (
    (descriptor.writable ? WRITABLE : 0) |
    (descriptor.enumerable ? ENUMERABLE : 0) |
    (descriptor.configurable ? CONFIGURABLE : 0) |
    (Object.hasOwn(descriptor, "value") ? 0 : ACCESSOR)
  );
}

function descriptorFor(flags: number, value: unknown, setter?: unknown): PropertyDescriptor {
  const common = { enumerable: Boolean(flags & ENUMERABLE), configurable: Boolean(flags & CONFIGURABLE) };
  return flags & ACCESSOR
    ? { ...common, get: value as () => unknown, set: setter as () => void }
    : { ...common, value, writable: Boolean(flags & WRITABLE) };
}
