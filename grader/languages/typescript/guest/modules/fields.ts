// Members that are not called by name. Each is wrapped in a function, so that it can be used like a method.

import type { Access } from "../../../../types/signature";
import { findMethod } from "./classes";
import { type Found, type Search, topLevelValues } from "./members";
import { attempt, isFunction, type Method } from "./reflection";

function wrap(method: Method): Found {
  return { method, owner: () => undefined };
}

/** One of types/built-in-members.ts, or undefined for any other member. */
export function builtInMember(access: Access | undefined, target: unknown): Found | undefined {
  const elements = target as unknown[];
  switch (access) {
    case "create":
      return wrap((value) => value);
    case "invoke":
      return wrap(target as Method);
    case "get-element":
      return wrap((index) => elementAt(elements, index as number));
    case "set-element":
      return wrap((index, value) => {
        elementAt(elements, index as number);
        elements[index as number] = value;
      });
    default:
      return undefined;
  }
}

/** As in Java, an index outside the array is an error. */
function elementAt(elements: unknown[], index: number): unknown {
  if (index < elements.length) return elements[index];
  throw new RangeError(`there is no element ${index}`);
}

/** A real object may lack a field until it is set. Only a sample object must have it. */
export function findAccess(access: Access, name: string, object: object, isReal: boolean): Found | undefined {
  if (access === "iterate") {
    const iterate: unknown = Reflect.get(object, Symbol.iterator);
    return isFunction(iterate) ? { method: iterate, owner: () => object } : findMethod(name, object);
  }
  if (!isReal && !(name in object)) return undefined;
  const fields = object as Record<string, unknown>;
  if (access === "get") return wrap(() => fields[name]);
  return wrap((value) => {
    fields[name] = value;
  });
}

/** Tries the class, the module's exports, its other declarations, and then the objects and classes among those. */
export function findConstant(name: string, search: Search, type: object | undefined): Found | undefined {
  const isIn = (holder: unknown): boolean =>
    Object(holder) === holder && Object.hasOwn(holder as object, name);
  const readFrom = (holders: unknown[]): (() => unknown) | undefined => {
    const holder = holders.find(isIn) as Record<string, unknown> | undefined;
    return holder && (() => holder[name]);
  };
  const read =
    readFrom([type, search.files.at(0)?.module.exports]) ??
    search.files.map(({ bindings }) => bindings.get(name)).find((get) => get && attempt(get) !== undefined) ??
    readFrom(topLevelValues(search));
  return read && wrap(read);
}
