import type { LoadedFile } from "./loader";

export type Method = (...args: unknown[]) => unknown;

export interface Found {
  method: Method;
  /** What `this` is in a call. */
  owner: () => unknown;
}

export interface Search {
  files: readonly LoadedFile[];
  required: readonly string[];
  /** The names of the assignment's classes. */
  types: readonly string[];
  global: object;
  /** Makes an object of a class whose methods are not static, without running its `main`. */
  construct: (type: Method) => unknown;
}

export type Offer = Map<string, Found>;

/** A required function, however the student chose to offer it: exported, on an object or class, or merely declared. */
export function findMember(name: string, search: Search): Found | undefined {
  const exports = search.files.at(0)?.exports;
  const exported =
    Object.hasOwn(Object(exports) as object, name) && attempt(() => Reflect.get(exports as object, name));
  if (typeof exported === "function") return { method: exported as Method, owner: () => exports };

  // A helper class may have a method of the same name, so whatever holds most of the assignment comes first.
  const held = (offer: Offer): number => search.required.filter((each) => offer.has(each)).length;
  const best = (offers: Offer[]): Found | undefined =>
    offers
      .filter((offer) => offer.has(name))
      .sort((a, b) => held(b) - held(a))
      .at(0)
      ?.get(name);
  return best(plainOffers(search)) ?? best(hiddenOffers(search));
}

/** Every function that can be seen without making an object, to look for a near miss among. */
export function listMembers(search: Search): Offer {
  return new Map(plainOffers(search).flatMap((offer) => [...offer]));
}

function plainOffers(search: Search): Offer[] {
  const declared = search.files.map(({ bindings }) =>
    offerOf(
      [...bindings].map(([name, get]) => [name, attempt(get)]),
      () => undefined,
    ),
  );
  const holders = holdersIn(search);
  return [
    ...declared,
    ...holders.map((holder) => offerOf(propertiesOf(holder), () => holder)),
    ...holders
      .filter(isFunction)
      .map((type) => offerOf(propertiesOf(type.prototype), () => instanceOf(type, search))),
  ];
}

/** Arrow functions that are fields of a class, and functions assigned to undeclared variables. */
function hiddenOffers(search: Search): Offer[] {
  const mentionsMember = (type: Method): boolean =>
    search.required.some(
      (name) => sourceOf(type).includes(`${name} =`) || sourceOf(type).includes(`"${name}"`),
    );
  const types = holdersIn(search)
    .filter(isFunction)
    .filter((type) => type.prototype && mentionsMember(type));
  const objects = types.map((type) => attempt(() => instanceOf(type, search)));
  const globals = search.required.map((name): [string, unknown] => [name, Reflect.get(search.global, name)]);
  return [
    ...objects.map((object) => offerOf(propertiesOf(object), () => object)),
    offerOf(globals, () => undefined),
  ];
}

export function holdersIn({ files }: Search): unknown[] {
  const holders = files.flatMap(({ exports, bindings, mainOwner }) => [
    exports,
    ...propertiesOf(exports).map(([, value]) => value),
    ...[...bindings.values()].map(attempt),
    mainOwner,
  ]);
  return [...new Set(holders)];
}

const instances = new WeakMap<Method, unknown>();

/** One object serves all of a class's methods. */
function instanceOf(type: Method, { construct }: Search): unknown {
  if (!instances.has(type)) instances.set(type, construct(type));
  return instances.get(type);
}

export function offerOf(properties: [string, unknown][], owner: () => unknown): Offer {
  return new Map(
    properties.flatMap(([name, method]) => (isFunction(method) ? [[name, { method, owner }] as const] : [])),
  );
}

const NOT_MEMBERS = new Set(["constructor", "prototype", "arguments", "caller", "__proto__"]);

/** Its own properties, and those that it inherits from the student's classes. */
export function propertiesOf(holder: unknown): [string, unknown][] {
  if (Object(holder) !== holder || Array.isArray(holder) || ArrayBuffer.isView(holder)) return [];
  const properties: [string, unknown][] = [];
  let level: unknown = holder;
  do {
    for (const name of Object.getOwnPropertyNames(level)) {
      if (!NOT_MEMBERS.has(name)) properties.push([name, attempt(() => Reflect.get(holder as object, name))]);
    }
    level = Object.getPrototypeOf(level);
  } while (
    level &&
    attempt(() => !sourceOf(isFunction(level) ? level : level!.constructor).includes("[native code]"))
  );
  return properties;
}

export function isFunction(value: unknown): value is Method {
  return typeof value === "function";
}

export function sourceOf(value: unknown): string {
  return Function.prototype.toString.call(value);
}

/** A declaration that loading never reached throws when it is read. */
export function attempt(get: () => unknown): unknown {
  try {
    return get();
  } catch {
    return undefined;
  }
}
