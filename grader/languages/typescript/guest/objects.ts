import { Handle } from "../../../sandbox/values";
import { findClass, findMethod, methodsOf, specimenOf } from "./classes";
import {
  findMember,
  type Found,
  isFunction,
  listMembers,
  type Offer,
  type Search,
  sourceOf,
} from "./members";

export interface Wanted {
  module: string;
  member: string;
  on?: number;
}

/** The member that a request names; or what there is instead. */
export type Looked = { found: Found; isConstructor?: boolean } | { instead: Offer };

/** The objects that the judge has handles to, until the next reset. */
export class Objects {
  private readonly kept: object[] = [];
  private readonly ids = new Map<object, number>();

  constructor(private readonly ofObjects: readonly string[]) {}

  lookUp({ module, member, on }: Wanted, search: Search): Looked {
    if (!this.ofObjects.includes(`${module}.${member}`)) {
      const found = findMember(member, search);
      return found ? { found } : { instead: listMembers(search) };
    }
    let object = on === undefined ? undefined : this.kept[on - 1];
    if (!object) {
      const type = findClass(module, search);
      if (!type) return { instead: new Map() };
      if (member === module) return { found: { method: type, owner: () => undefined }, isConstructor: true };
      object = specimenOf(type, member);
    }
    const found = findMethod(member, object);
    return found ? { found } : { instead: methodsOf(object) };
  }

  /** Gives what to observe in the value's place. */
  keep(value: unknown): unknown {
    if (typeof value !== "object" || value === null || !this.mayBeRequired(value)) return value;
    if (!this.ids.has(value)) this.ids.set(value, this.kept.push(value));
    return new Handle(this.ids.get(value)!);
  }

  find({ id }: Handle): object | undefined {
    return this.kept[id - 1];
  }

  clear(): void {
    this.kept.length = 0;
    this.ids.clear();
  }

  /** An array, a Map or a literal with no required method is shown as what it is. */
  private mayBeRequired(object: object): boolean {
    const type: unknown = object.constructor;
    if (isFunction(type) && !sourceOf(type).includes("[native code]")) return true;
    const isBuiltIn = Object.prototype.toString.call(object) !== "[object Object]";
    return !isBuiltIn && this.ofObjects.some((key) => key.split(".")[1] in object);
  }
}
