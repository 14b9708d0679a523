import type { Handles, MemberName } from "../../../../sandbox/protocol";
import { Handle } from "../../../../types/wire";
import { findClass, findMethod, methodsOf, sampleInstance } from "./classes";
import { builtInMember, findAccess, findConstant } from "./fields";
import { findMember, type Found, listMembers, type Members, type Search } from "./members";
import { isBuiltIn, isFunction } from "./reflection";

export type MemberRequest = MemberName & Pick<Handles, "on">;

/** The member that a request names, or, if it is missing, the members that exist. */
export type Lookup = { found: Found; isConstructor?: boolean } | { available: Members };

/** Looks up members, and keeps the objects that the judge has handles to. */
export class Objects {
  private readonly objects = new Map<number, unknown>();
  private readonly ids = new Map<object, number>();

  /** A cache, because searching a large file is slow. */
  private readonly found = new Map<string, Found | undefined>();

  constructor(private readonly instanceMembers: readonly string[]) {}

  lookUp(request: MemberRequest, search: Search): Lookup {
    const { module, member, key, access, on } = request;
    const target = on === undefined ? undefined : this.objects.get(on);
    if (on !== undefined && Object(target) !== target)
      throw new TypeError("there is no object to call it on");
    const builtIn = builtInMember(access, target);
    if (builtIn) return { found: builtIn };
    if (!this.instanceMembers.includes(key)) {
      const found = this.findOnce(key, () => this.findStatic(request, search));
      return found ? { found } : { available: listMembers(search) };
    }

    let object = target as object | undefined;
    if (!object) {
      const type = this.classOf(module, search);
      if (!type) return { available: new Map() };
      if (member === module) return { found: type, isConstructor: true };
      object = sampleInstance(type.method, member);
    }
    const found = access
      ? findAccess(access, member, object, target !== undefined)
      : findMethod(member, object);
    return found ? { found } : { available: methodsOf(object) };
  }

  /** Returns a handle for an instance of a required class, and any other value unchanged. */
  toHandle(value: unknown): unknown {
    const isInstance = typeof value === "object" && value !== null && this.mayBeInstance(value);
    return isInstance ? this.handleOf(value) : value;
  }

  handleOf(object: object): Handle {
    if (!this.ids.has(object)) this.ids.set(object, this.ids.size + 1);
    this.keep(this.ids.get(object)!, object);
    return new Handle(this.ids.get(object)!);
  }

  keep(id: number, value: unknown): void {
    this.objects.set(id, value);
  }

  fromHandle({ id }: Handle): unknown {
    return this.objects.get(id);
  }

  /** Several classes in one file may have static members of the same name. */
  private findStatic({ module, member, access }: MemberRequest, search: Search): Found | undefined {
    const type = search.classes.includes(module) ? this.classOf(module, search)?.method : undefined;
    if (access === "get") return findConstant(member, search, type);
    return (
      (type && Object.hasOwn(type, member) ? findMethod(member, type) : undefined) ??
      findMember(member, search)
    );
  }

  private classOf(module: string, search: Search): Found | undefined {
    return this.findOnce(module, () => {
      const method = findClass(module, search);
      return method && { method, owner: () => undefined };
    });
  }

  private findOnce(key: string, find: () => Found | undefined): Found | undefined {
    const found = this.found.get(key) ?? find();
    this.found.set(key, found);
    return found;
  }

  /** False for an array, a Map or an object literal without a required member. Those are sent as data. */
  private mayBeInstance(object: object): boolean {
    const type: unknown = object.constructor;
    if (isFunction(type) && !isBuiltIn(type)) return true;
    const isPlainObject = Object.prototype.toString.call(object) === "[object Object]";
    return isPlainObject && this.instanceMembers.some((key) => key.split(/[.(]/)[1] in object);
  }
}
