// Finds the classes that an assignment requires, and the methods of their objects.

import {
  assignmentOf,
  attempt,
  findExported,
  findMember,
  type Found,
  holdersIn,
  isFunction,
  type Method,
  type Offer,
  offerOn,
  type Search,
  soleExportOf,
  sourceOf,
} from "./members";

/** The class of a module: the one that it exports, or by its name, or the one with most of the required methods. */
export function findClass(module: string, search: Search): Method | undefined {
  const byName = { ...search, soleExport: undefined };
  const exported = findExported(module, byName)?.method;
  if (exported) return exported;

  const types = holdersIn(search)
    .filter(isFunction)
    .filter((type) => type.prototype && (type.name === module || !search.types.includes(type.name)));
  const members = search.required.map((name) => ({ name, assignment: assignmentOf(name) }));
  const held = (type: Method): number =>
    members.filter(
      ({ name, assignment }) => name in Object(type.prototype) || assignment.test(sourceOf(type)),
    ).length;

  const named = findMember(module, byName)?.method ?? types.find(({ name }) => name === module);
  const declared =
    named ??
    types
      .filter(held)
      .sort((a, b) => held(b) - held(a))
      .at(0);
  const sole = types.find((type) => search.soleExport === module && type === soleExportOf(search));
  if (!sole || !declared) return sole ?? declared;
  return held(sole) >= Math.max(held(declared), 1) ? sole : declared;
}

/** Those of the assignment's classes that it extends: the very one, or a pasted copy. */
export function superclassesOf(
  type: Method,
  searchIn: (module: string) => Search,
  names: readonly string[],
): string[] {
  const lineage: Method[] = [];
  for (
    let level: unknown = Object.getPrototypeOf(type);
    isFunction(level);
    level = Object.getPrototypeOf(level)
  )
    lineage.push(level);
  return names.filter((name) =>
    lineage.some((each) => each.name === name || each === findClass(name, searchIn(name))),
  );
}

/** An object's method. As in Java, a static one of its class will do. */
export function findMethod(name: string, object: object): Found | undefined {
  const owner = [object, object.constructor].find((each) =>
    isFunction(Reflect.get(Object(each) as object, name)),
  );
  return owner && { method: Reflect.get(owner, name) as Method, owner: () => owner };
}

/** Where no object is at hand: one that has the method, if need be because its constructor adds it. */
export function specimenOf(type: Method, member: string): object {
  const bare = Object.create(Object(type.prototype) as object) as object;
  if (findMethod(member, bare)) return bare;
  return attempt(() => Reflect.construct(type, new Array<number>(type.length).fill(3))) ?? bare;
}

export function methodsOf(object: object): Offer {
  return new Map([...offerOn(Object.getPrototypeOf(object), () => object), ...offerOn(object)]);
}
