// Ways to inspect the student's values.

export type Method = (...args: unknown[]) => unknown;

const NOT_MEMBERS = new Set(["constructor", "prototype", "arguments", "caller", "__proto__"]);

/** The names of an object's own properties, and of those that it inherits from the student's classes. */
export function propertyNamesOf(holder: unknown): string[] {
  if (Object(holder) !== holder || Array.isArray(holder) || ArrayBuffer.isView(holder)) return [];
  let names: string[] = [];
  let level: unknown = holder;
  do {
    names = names.concat(Object.getOwnPropertyNames(level));
    level = Object.getPrototypeOf(level);
  } while (level && belongsToStudent(level));
  return names.filter((name) => !NOT_MEMBERS.has(name));
}

function belongsToStudent(prototype: object): boolean {
  return attempt(() => !isBuiltIn(isFunction(prototype) ? prototype : prototype.constructor)) === true;
}

export function ownProperty(holder: unknown, name: string): unknown {
  const isOwn = Object.hasOwn(Object(holder) as object, name);
  return isOwn ? attempt(() => Reflect.get(holder as object, name)) : undefined;
}

export function isFunction(value: unknown): value is Method {
  return typeof value === "function";
}

export function isBuiltIn(type: unknown): boolean {
  return sourceOf(type).endsWith("{ [native code] }");
}

export function isClass(type: Method): boolean {
  return Object.getOwnPropertyDescriptor(type, "prototype")?.writable === false;
}

export function sourceOf(value: unknown): string {
  return Function.prototype.toString.call(value);
}

/** Returns undefined if `get` throws, as it does for a variable whose declaration has not run yet. */
export function attempt(get: () => unknown): unknown {
  try {
    return get();
  } catch {
    return undefined;
  }
}
