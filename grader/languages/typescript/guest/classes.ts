// Finds the classes that an assignment requires, and the methods of their objects.

import {
  attempt,
  findMember,
  type Found,
  holdersIn,
  isFunction,
  type Method,
  type Offer,
  offerOf,
  propertiesOf,
  type Search,
  sourceOf,
} from "./members";

/** The class of a module: by its name, or the one with most of the required methods. */
export function findClass(module: string, search: Search): Method | undefined {
  const types = holdersIn(search)
    .filter(isFunction)
    .filter((type) => type.prototype);
  const held = (type: Method): number =>
    search.required.filter((name) => name in type.prototype || sourceOf(type).includes(`this.${name} =`))
      .length;
  const named = findMember(module, search)?.method ?? types.find(({ name }) => name === module);
  return named ?? types.filter(held).sort((a, b) => held(b) - held(a))[0];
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
  const inherited = propertiesOf(Object.getPrototypeOf(object));
  return offerOf([...inherited, ...propertiesOf(object)], () => object);
}
