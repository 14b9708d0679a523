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

/** Where no object is at hand: one with all the methods of the class, those that are fields too. */
export function specimenOf(type: Method): object {
  const hasFields = /this\.\w+ = (async )?(function|\(|\w+ =>)/.test(sourceOf(type));
  const made = hasFields && attempt(() => Reflect.construct(type, new Array<number>(type.length).fill(3)));
  return made || (Object.create(type.prototype as object) as object);
}

export function methodsOf(object: object): Offer {
  const inherited = propertiesOf(Object.getPrototypeOf(object));
  return offerOf([...inherited, ...propertiesOf(object)], () => object);
}
