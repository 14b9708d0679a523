import { Handle } from "../../../../types/wire";
import { findClass, findMethod, methodsOf, sampleInstance } from "./classes";
import { findMember, type Found, listMembers, type Members, type Search } from "./members";
import { isBuiltIn, isFunction } from "./reflection";

export interface MemberRequest {
  module: string;
  member: string;
  on?: number;
}

/** The member that a request names, or, if it is missing, the members that exist. */
export type Lookup = { found: Found; isConstructor?: boolean } | { available: Members };

/** Looks up members, and keeps the objects that the judge has handles to. */
export class Objects {
  private readonly objects: object[] = [];
  private readonly ids = new Map<object, number>();

  /** A cache, because searching a large file is slow. */
  private readonly found = new Map<string, Found | undefined>();

  constructor(private readonly instanceMembers: readonly string[]) {}

  lookUp({ module, member, on }: MemberRequest, search: Search): Lookup {
    if (!this.instanceMembers.includes(`${module}.${member}`)) {
      const found = this.findOnce(`${module}.${member}`, () => findMember(member, search));
      return found ? { found } : { available: listMembers(search) };
    }
    let object = on === undefined ? undefined : this.objects[on - 1];
    if (!object) {
      const type = this.findOnce(module, () => {
        const method = findClass(module, search);
        return method && { method, owner: () => undefined };
      });
      if (!type) return { available: new Map() };
      if (member === module) return { found: type, isConstructor: true };
      object = sampleInstance(type.method, member);
    }
    const found = findMethod(member, object);
    return found ? { found } : { available: methodsOf(object) };
  }

  /** Returns a handle for an instance of a required class, and any other value unchanged. */
  toHandle(value: unknown): unknown {
    if (typeof value !== "object" || value === null || !this.mayBeInstance(value)) return value;
    if (!this.ids.has(value)) this.ids.set(value, this.objects.push(value));
    return new Handle(this.ids.get(value)!);
  }

  fromHandle({ id }: Handle): object | undefined {
    return this.objects[id - 1];
  }

  private findOnce(key: string, find: () => Found | undefined): Found | undefined {
    const found = this.found.get(key) ?? find();
    this.found.set(key, found);
    return found;
  }

  /** False for an array, a Map or an object literal without a required method. Those are sent as data. */
  private mayBeInstance(object: object): boolean {
    const type: unknown = object.constructor;
    if (isFunction(type) && !isBuiltIn(type)) return true;
    const isPlainObject = Object.prototype.toString.call(object) === "[object Object]";
    return isPlainObject && this.instanceMembers.some((key) => key.split(".")[1] in object);
  }
}
