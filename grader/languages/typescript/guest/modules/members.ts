// Finds a required function, however the student wrote it: exported, on an object or class, or only declared.

import { MAIN } from "../../../../types/signature";
import type { LoadedFile } from "./loaded-file";
import {
  attempt,
  isClass,
  isFunction,
  type Method,
  ownProperty,
  propertyNamesOf,
  sourceOf,
} from "./reflection";

export interface Found {
  /** A getter, because the program may replace the function. */
  readonly method: Method;
  /** What `this` is in a call. */
  owner: () => unknown;
}

export interface Search {
  files: readonly LoadedFile[];
  required: readonly string[];
  /** The required function or class that a default export, or the whole of `module.exports`, stands for. */
  soleExport?: string;
  /** The names of the assignment's classes. */
  classes: readonly string[];
  global: object;
  /** Instantiates a class to reach its instance methods, without running its `main`. */
  construct: (type: Method) => unknown;
}

/** The functions of one object, class or file, by name. */
export type Members = Map<string, Found>;

export function findMember(name: string, search: Search): Found | undefined {
  const exported = findExported(name, search);
  if (exported) return exported;

  // A helper class may have a method of the same name, so prefer the group with the most required methods.
  const countRequired = (group: Members): number => search.required.filter((each) => group.has(each)).length;
  const findIn = (groups: Members[]): Found | undefined => {
    const matching = groups.filter((group) => group.has(name));
    const best = matching.sort((a, b) => countRequired(b) - countRequired(a)).at(0);
    return best?.get(name);
  };
  return findIn(visibleGroups(search, name)) ?? findIn(hiddenGroups(search));
}

/** Every function that is visible without instantiating a class. The judge looks for a misspelt name among them. */
export function listMembers(search: Search): Members {
  return new Map(visibleGroups(search).flatMap((group) => [...group]));
}

/** Tries the module's named export, then a property of its default export, then its sole export. */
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
  const isOtherMember = sole.name !== name && [MAIN, ...search.required].includes(sole.name);
  const isItsClass = isFunction(ownProperty(sole.prototype, name));
  const declared = attempt(() => search.files[0].bindings.get(name)?.());
  if (isOtherMember || isItsClass || (isFunction(declared) && isDemoOf(declared, sole))) return undefined;
  return { method: sole, owner: () => undefined };
}

/** Whether the export only tries out the declared function. A wrapper around a helper takes other arguments. */
function isDemoOf(declared: Method, exported: Method): boolean {
  if (declared === exported) return false;
  const hasOwnName = !["", "default", "exports", declared.name].includes(exported.name);
  return exported.length === declared.length ? hasOwnName : exported.length === 0;
}

export function soleExportOf({ files }: Search): unknown {
  const exports = files.at(0)?.module.exports;
  return ownProperty(exports, "default") ?? exports;
}

/** In order of preference: file by file, and a file's exports before its other declarations. */
function visibleGroups(search: Search, wanted?: string): Members[] {
  const mayHold = (holder: unknown): boolean => wanted === undefined || wanted in Object(holder);
  const onObjects = (holders: unknown[]): Members[] =>
    holders.filter(mayHold).map((holder) => membersOf(holder));
  const onInstances = (holders: unknown[]): Members[] =>
    holders
      .filter(isFunction)
      .filter((type) => mayHold(type.prototype))
      .map((type) => membersOf(type.prototype, () => instanceOf(type, search)));

  const direct = search.files.flatMap((file) => {
    const { module, bindings } = file;
    const names = wanted === undefined ? [...bindings.keys()] : [wanted, ...search.required];
    return [
      ...onObjects(exportedBy(file)),
      ...onInstances([ownProperty(module.exports, "default"), module.exports]),
      functionsAmong(names, (name) => bindings.get(name)?.()),
      ...onObjects(declaredBy(file)),
    ];
  });
  return [...direct, ...onInstances(topLevelValues(search))];
}

/** Arrow functions that are fields of a class, and functions assigned to undeclared variables. */
function hiddenGroups(search: Search): Members[] {
  const assignments = search.required.map(assignmentPattern);
  const types = topLevelValues(search)
    .filter(isFunction)
    .filter((type) => type.prototype && assignments.some((pattern) => pattern.test(sourceOf(type))));
  const objects = types.map((type) => attempt(() => instanceOf(type, search)));
  const globals = functionsAmong(search.required, (name) => Reflect.get(search.global, name));
  return [...objects.map((object) => membersOf(object)), globals];
}

/**
 * Matches the source of a constructor that assigns this member. Only instantiating the class would tell for
 * certain, but calling an arbitrary function with `new` could have side effects.
 */
export function assignmentPattern(name: string): RegExp {
  const word = name.replaceAll("$", "\\$");
  return new RegExp(`(?<![\\w$])${word}\\s*=(?!=)|["']${word}["']`);
}

export function topLevelValues({ files }: Search): unknown[] {
  return [...new Set(files.flatMap((file) => [...exportedBy(file), ...declaredBy(file)]))];
}

function exportedBy({ module: { exports } }: LoadedFile): unknown[] {
  return [
    exports,
    ...propertyNamesOf(exports).map((name) => attempt(() => Reflect.get(exports as object, name))),
  ];
}

function declaredBy({ bindings, mainOwner }: LoadedFile): unknown[] {
  return [...[...bindings.values()].map(attempt), mainOwner];
}

const instances = new WeakMap<Method, unknown>();

/** All methods of a class are called on the same instance. */
function instanceOf(type: Method, { construct }: Search): unknown {
  if (!instances.has(type)) instances.set(type, construct(type));
  return instances.get(type);
}

export function membersOf(holder: unknown, owner = (): unknown => holder): Members {
  return functionsAmong(propertyNamesOf(holder), (name) => Reflect.get(holder as object, name), owner);
}

function functionsAmong(
  names: readonly string[],
  read: (name: string) => unknown,
  owner = (): unknown => undefined,
): Members {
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
