import { mapLeaves, type ValueType } from "../../types/value-type";
import { Handle } from "../../types/wire";
import { variableFor } from "../../failures/show-call";

/** The stand-ins for the student's objects in one check: one for each, so that `toBe` tells the same from another. */
export class ObjectProxies {
  private readonly byId = new Map<number, { handle: Handle; proxy: object; types: Set<string> }>();
  private readonly handles = new Map<unknown, Handle>();
  private readonly ofClass = new Map<string, number>();

  /** `equip` gives a stand-in the methods of a type, where it lacks them. */
  constructor(private readonly addMethods: (proxy: object, type: string, handle: Handle) => void) {}

  /** The value as the spec gets it. `onNew` is told of each object that it has not met. */
  received(value: unknown, type: ValueType, onNew: (handle: Handle) => void): unknown {
    return mapLeaves(value, type, (leaf, { name }) => {
      if (!(leaf instanceof Handle)) return leaf;
      if (!this.byId.has(leaf.id)) onNew(this.add(leaf.id, name));
      const { handle, proxy, types } = this.byId.get(leaf.id)!;
      if (!types.has(name)) this.addMethods(proxy, name, handle);
      types.add(name);
      return proxy;
    });
  }

  /** The value as the guest gets it. */
  sent(value: unknown, type: ValueType): unknown {
    return mapLeaves(value, type, (leaf) => this.handles.get(leaf) ?? leaf);
  }

  private add(id: number, type: string): Handle {
    const number = (this.ofClass.get(type) ?? 0) + 1;
    this.ofClass.set(type, number);
    const handle = new Handle(id, variableFor(type, number));
    // A failed `expect` then shows it and sorts it by its name, and calls no `toString` of the student's.
    const name = { value: () => handle.name, writable: true };
    const proxy = Object.defineProperties({}, { toJSON: name, [Symbol.toPrimitive]: name });
    this.byId.set(id, { handle, proxy, types: new Set() });
    this.handles.set(proxy, handle);
    return handle;
  }
}
