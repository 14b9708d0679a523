// Finds the classes that an assignment requires, and the methods of their objects.

import {
  assignmentPattern,
  findExported,
  findMember,
  type Found,
  type Members,
  membersOf,
  type Search,
  soleExportOf,
  topLevelValues,
} from "./members";
import { attempt, isFunction, type Method, sourceOf } from "./reflection";

/** Tries the exported class, then the one with the module's name, then the one with the most required methods. */
export function findClass(module: string, search: Search): Method | undefined {
  const byName = { ...search, soleExport: undefined };
  const exported = findExported(module, byName)?.method;
  if (exported) return exported;

  const types = topLevelValues(search)
    .filter(isFunction)
    .filter((type) => type.prototype && (type.name === module || !search.classes.includes(type.name)));
  const methods = search.required.filter((name) => !search.classes.includes(name));
  const members = methods.map((name) => ({ name, assignment: assignmentPattern(name) }));
  const countRequired = (type: Method): number =>
    members.filter(
      ({ name, assignment }) => name in Object(type.prototype) || assignment.test(sourceOf(type)),
    ).length;

  const named = findMember(module, byName)?.method ?? types.find(({ name }) => name === module);
  const findBestMatch = (): Method | undefined =>
    types
      .filter((type) => countRequired(type) > 0)
      .sort((a, b) => countRequired(b) - countRequired(a))
      .at(0);
  const declared = named ?? findBestMatch();
  const sole = types.find((type) => search.soleExport === module && type === soleExportOf(search));
  if (!sole || !declared) return sole ?? declared;
  return countRequired(sole) >= Math.max(countRequired(declared), 1) ? sole : declared;
}

/** The assignment's classes that this one extends. A pasted copy with the same name counts too. */
export function superclassesOf(
  type: Method,
  searchIn: (module: string) => Search,
  names: readonly string[],
): string[] {
  const ancestors: Method[] = [];
  let parent: unknown = Object.getPrototypeOf(type);
  while (isFunction(parent)) {
    ancestors.push(parent);
    parent = Object.getPrototypeOf(parent);
  }
  return names.filter((name) =>
    ancestors.some((each) => each.name === name || each === findClass(name, searchIn(name))),
  );
}

/** As in Java, a static method can be called on an instance. */
export function findMethod(name: string, object: object): Found | undefined {
  const owner = [object, object.constructor].find((each) =>
    isFunction(Reflect.get(Object(each) as object, name)),
  );
  return owner && { method: Reflect.get(owner, name) as Method, owner: () => owner };
}

/** An object to look for a method on. The constructor runs only if the prototype does not have the method. */
export function sampleInstance(type: Method, member: string): object {
  const bare = Object.create(Object(type.prototype) as object) as object;
  if (findMethod(member, bare)) return bare;
  return attempt(() => Reflect.construct(type, new Array<number>(type.length).fill(3))) ?? bare;
}

export function methodsOf(object: object): Members {
  return new Map([...membersOf(Object.getPrototypeOf(object), () => object), ...membersOf(object)]);
}
