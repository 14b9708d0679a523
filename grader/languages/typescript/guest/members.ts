import { MAIN } from "../../../types/signature";
import type { LoadedFile } from "./loader";

export type Method = (...args: unknown[]) => unknown;

export interface Found {
  /** Read anew each time, as a program may replace a function. */
  readonly method: Method;
  /** What `this` is in a call. */
  owner: () => unknown;
}

export interface Search {
  files: readonly LoadedFile[];
  required: readonly string[];
  /** The required function or class which a default export, or a whole `module.exports`, stands for. */
  soleExport?: string;
  /** The names of the assignment's classes. */
  types: readonly string[];
  global: object;
  /** Makes an object of a class whose methods are not static, without running its `main`. */
  construct: (type: Method) => unknown;
}

export type Offer = Map<string, Found>;

/** A required function, however the student chose to offer it: exported, on an object or class, or merely declared. */
export function findMember(name: string, search: Search): Found | undefined {
  const exported = findExported(name, search);
  if (exported) return exported;

  // A helper class may have a method of the same name, so whatever holds most of the assignment comes first.
  const held = (offer: Offer): number => search.required.filter((each) => offer.has(each)).length;
  const best = (offers: Offer[]): Found | undefined =>
    offers
      .filter((offer) => offer.has(name))
      .sort((a, b) => held(b) - held(a))
      .at(0)
      ?.get(name);
  return best(plainOffers(search, name)) ?? best(hiddenOffers(search));
}

/** Every function that can be seen without making an object, to look for a near miss among. */
export function listMembers(search: Search): Offer {
  return new Map(plainOffers(search).flatMap((offer) => [...offer]));
}

/** The module's export of that name; or that of its default export; or its sole export. */
export function findExported(name: string, search: Search): Found | undefined {
  const exports = search.files.at(0)?.module.exports;
  const sole = soleExportOf(search);
  for (const holder of [exports, sole]) {
    if (isFunction(ownProperty(holder, name)))
      return foundAt(
        () => ownProperty(holder, name),
        () => holder,
      );
  }
  if (name !== search.soleExport || !isFunction(sole) || isClass(sole)) return undefined;
  const isAnother = sole.name !== name && [MAIN, ...search.required].includes(sole.name);
  const holdsIt = isFunction(ownProperty(sole.prototype, name));
  const declared = attempt(() => search.files[0].bindings.get(name)?.());
  if (isAnother || holdsIt || (isFunction(declared) && isDemoOf(declared, sole))) return undefined;
  return { method: sole, owner: () => undefined };
}

/** Whether an export only tries the declared function out. One that wraps a helper takes arguments, but other ones. */
function isDemoOf(declared: Method, exported: Method): boolean {
  if (declared === exported) return false;
  const hasOwnName = !["", "default", "exports", declared.name].includes(exported.name);
  return exported.length === declared.length ? hasOwnName : exported.length === 0;
}

export function soleExportOf({ files }: Search): unknown {
  const exports = files.at(0)?.module.exports;
  return ownProperty(exports, "default") ?? exports;
}

function ownProperty(holder: unknown, name: string): unknown {
  const isOwn = Object.hasOwn(Object(holder) as object, name);
  return isOwn ? attempt(() => Reflect.get(holder as object, name)) : undefined;
}

/** In the order of preference: file by file, and what a file exports before what it merely declares. */
function plainOffers(search: Search, wanted?: string): Offer[] {
  const mayHold = (holder: unknown): boolean => wanted === undefined || wanted in Object(holder);
  const onObjects = (holders: unknown[]): Offer[] => holders.filter(mayHold).map((holder) => offerOn(holder));
  const onInstances = (holders: unknown[]): Offer[] =>
    holders
      .filter(isFunction)
      .filter((type) => mayHold(type.prototype))
      .map((type) => offerOn(type.prototype, () => instanceOf(type, search)));

  const direct = search.files.flatMap((file) => {
    const { module, bindings } = file;
    const names = wanted === undefined ? [...bindings.keys()] : [wanted, ...search.required];
    return [
      ...onObjects(exportedBy(file)),
      ...onInstances([ownProperty(module.exports, "default"), module.exports]),
      offerOf(
        names,
        (name) => bindings.get(name)?.(),
        () => undefined,
      ),
      ...onObjects(declaredBy(file)),
    ];
  });
  return [...direct, ...onInstances(holdersIn(search))];
}

/** Arrow functions that are fields of a class, and functions assigned to undeclared variables. */
function hiddenOffers(search: Search): Offer[] {
  const adders = search.required.map(assignmentOf);
  const types = holdersIn(search)
    .filter(isFunction)
    .filter((type) => type.prototype && adders.some((pattern) => pattern.test(sourceOf(type))));
  const objects = types.map((type) => attempt(() => instanceOf(type, search)));
  return [
    ...objects.map((object) => offerOn(object)),
    offerOf(
      search.required,
      (name) => Reflect.get(search.global, name),
      () => undefined,
    ),
  ];
}

/**
 * Finds where a constructor gives its objects this member. Only making an object could show it for certain,
 * and calling just any function with `new` could do harm.
 */
export function assignmentOf(name: string): RegExp {
  const word = name.replaceAll("$", "\\$");
  return new RegExp(`(?<![\\w$])${word}\\s*=(?!=)|["']${word}["']`);
}

export function holdersIn({ files }: Search): unknown[] {
  return [...new Set(files.flatMap((file) => [...exportedBy(file), ...declaredBy(file)]))];
}

function exportedBy({ module: { exports } }: LoadedFile): unknown[] {
  return [exports, ...namesOn(exports).map((name) => attempt(() => Reflect.get(exports as object, name)))];
}

function declaredBy({ bindings, mainOwner }: LoadedFile): unknown[] {
  return [...[...bindings.values()].map(attempt), mainOwner];
}

const instances = new WeakMap<Method, unknown>();

/** One object serves all of a class's methods. */
function instanceOf(type: Method, { construct }: Search): unknown {
  if (!instances.has(type)) instances.set(type, construct(type));
  return instances.get(type);
}

export function offerOn(holder: unknown, owner = (): unknown => holder): Offer {
  return offerOf(namesOn(holder), (name) => Reflect.get(holder as object, name), owner);
}

function offerOf(names: readonly string[], read: (name: string) => unknown, owner: () => unknown): Offer {
  const functions = names.filter((name) => isFunction(attempt(() => read(name))));
  return new Map(functions.map((name) => [name, foundAt(() => read(name), owner)]));
}

function foundAt(read: () => unknown, owner: () => unknown): Found {
  return {
    get method(): Method {
      return read() as Method;
    },
    owner,
  };
}

const NOT_MEMBERS = new Set(["constructor", "prototype", "arguments", "caller", "__proto__"]);

/** Those of its own properties, and of those that it inherits from the student's classes. */
function namesOn(holder: unknown): string[] {
  if (Object(holder) !== holder || Array.isArray(holder) || ArrayBuffer.isView(holder)) return [];
  let names: string[] = [];
  let level: unknown = holder;
  do {
    names = names.concat(Object.getOwnPropertyNames(level));
    level = Object.getPrototypeOf(level);
  } while (level && attempt(() => !isBuiltIn(isFunction(level) ? level : level!.constructor)));
  return names.filter((name) => !NOT_MEMBERS.has(name));
}

export function isFunction(value: unknown): value is Method {
  return typeof value === "function";
}

export function isBuiltIn(type: unknown): boolean {
  return sourceOf(type).endsWith("{ [native code] }");
}

function isClass(type: Method): boolean {
  return Object.getOwnPropertyDescriptor(type, "prototype")?.writable === false;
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
