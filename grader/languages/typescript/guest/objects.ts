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
  private readonly kept = new Map<number, object>();

  constructor(private readonly ofObjects: readonly string[]) {}

  lookUp({ module, member, on }: Wanted, search: Search): Looked {
    if (!this.ofObjects.includes(`${module}.${member}`)) {
      const found = findMember(member, search);
      return found ? { found } : { instead: listMembers(search) };
    }
    let object = this.kept.get(on ?? 0);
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
  keep(id: number, value: unknown): unknown {
    if (typeof value !== "object" || value === null || !this.mayBeRequired(value)) return value;
    this.kept.set(id, value);
    return new Handle(id);
  }

  restore(args: unknown[]): void {
    for (let index = 0; index < args.length; index++) {
      if (args[index] instanceof Handle) args[index] = this.kept.get((args[index] as Handle).id);
    }
  }

  clear(): void {
    this.kept.clear();
  }

  /** An array, a Map or a literal with no required method is shown as what it is. */
  private mayBeRequired(object: object): boolean {
    const type: unknown = object.constructor;
    if (isFunction(type) && !sourceOf(type).includes("[native code]")) return true;
    const isBuiltIn = Object.prototype.toString.call(object) !== "[object Object]";
    return !isBuiltIn && this.ofObjects.some((key) => key.split(".")[1] in object);
  }
}
