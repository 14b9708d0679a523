import { Handle } from "../../../types/wire";
import { findClass, findMethod, methodsOf, specimenOf } from "./classes";
import {
  findMember,
  type Found,
  isBuiltIn,
  isFunction,
  listMembers,
  type Offer,
  type Search,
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

  /** A search takes as long as the file is large, so each member and class is found only once. */
  private readonly found = new Map<string, Found | undefined>();

  constructor(private readonly ofObjects: readonly string[]) {}

  lookUp({ module, member, on }: Wanted, search: Search): Looked {
    if (!this.ofObjects.includes(`${module}.${member}`)) {
      const found = this.findOnce(`${module}.${member}`, () => findMember(member, search));
      return found ? { found } : { instead: listMembers(search) };
    }
    let object = on === undefined ? undefined : this.kept[on - 1];
    if (!object) {
      const type = this.findOnce(module, () => {
        const method = findClass(module, search);
        return method && { method, owner: () => undefined };
      });
      if (!type) return { instead: new Map() };
      if (member === module) return { found: type, isConstructor: true };
      object = specimenOf(type.method, member);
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
    this.found.clear();
  }

  private findOnce(key: string, find: () => Found | undefined): Found | undefined {
    const found = this.found.get(key) ?? find();
    this.found.set(key, found);
    return found;
  }

  /** An array, a Map or a literal with no required method is shown as what it is. */
  private mayBeRequired(object: object): boolean {
    const type: unknown = object.constructor;
    if (isFunction(type) && !isBuiltIn(type)) return true;
    const isExotic = Object.prototype.toString.call(object) !== "[object Object]";
    return !isExotic && this.ofObjects.some((key) => key.split(".")[1] in object);
  }
}
