import type { LoadedFile } from "./loader";

export type Method = (...args: unknown[]) => unknown;

export interface Found {
  method: Method;
  /** What `this` is in a call. */
  owner: () => unknown;
}

/** A class whose methods are not static gets one object for them all. */
const instances = new WeakMap<object, unknown>();

/**
 * The functions that a module offers, until the `wanted` one is among them, however the student chose to offer it: exported, on an
 * object or class, or merely declared. Where two share a name, the more deliberate one wins.
 */
export function membersOf(module: string, files: readonly LoadedFile[], wanted: string): Map<string, Found> {
  const members = new Map<string, Found>();
  const offer = (name: string, method: unknown, owner: () => unknown): void => {
    if (typeof method === "function" && !members.has(name))
      members.set(name, { method: method as Method, owner });
  };
  const offerAll = (holder: unknown): void => {
    for (const [name, value] of propertiesOf(holder)) offer(name, value, () => holder);
    if (typeof holder !== "function" || !isClass(holder)) return;
    const owner = (): unknown => {
      if (!instances.has(holder)) instances.set(holder, Reflect.construct(holder, []));
      return instances.get(holder);
    };
    for (const [name, value] of propertiesOf(holder.prototype)) offer(name, value, owner);
  };

  for (const { exports, bindings } of files) {
    // The usual case, and the first choice: then the others need not be listed.
    const direct =
      Object.hasOwn(Object(exports) as object, wanted) &&
      attempt(() => Reflect.get(exports as object, wanted));
    offer(wanted, direct, () => exports);
    if (members.has(wanted)) break;

    const exported = new Map(propertiesOf(exports));
    const declared = new Map([...bindings].map(([name, get]) => [name, attempt(get)]));
    [exports, exported.get("default"), exported.get(module)].forEach(offerAll);
    offerAll(declared.get(module));
    for (const [name, value] of declared) offer(name, value, () => undefined);
    [...exported.values(), ...declared.values()].forEach(offerAll);
  }
  return members;
}

const NOT_MEMBERS = new Set(["constructor", "prototype", "arguments", "caller", "__proto__"]);

/** Its own properties, and those of the student's classes that it inherits from. */
function propertiesOf(holder: unknown): [string, unknown][] {
  if (Object(holder) !== holder || Array.isArray(holder) || ArrayBuffer.isView(holder)) return [];
  const properties: [string, unknown][] = [];
  let level: unknown = holder;
  do {
    for (const name of Object.getOwnPropertyNames(level)) {
      if (!NOT_MEMBERS.has(name)) properties.push([name, attempt(() => Reflect.get(holder as object, name))]);
    }
    level = Object.getPrototypeOf(level);
  } while (level && attempt(() => isClass(typeof level === "function" ? level : level!.constructor)));
  return properties;
}

function isClass(value: unknown): boolean {
  return typeof value === "function" && Function.prototype.toString.call(value).startsWith("class");
}

/** A declaration that loading never reached throws when it is read. */
function attempt(get: () => unknown): unknown {
  try {
    return get();
  } catch {
    return undefined;
  }
}
