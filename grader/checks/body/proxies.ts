import { variableFor } from "../../failures/call";
import type { FunctionType, LeafType, ValueType } from "../../types/value-type";
import { mapLeaves } from "../../types/values";
import { Handle } from "../../types/wire";

/** The proxies for the student's objects in one check. Each object has exactly one, so `toBe` compares identity. */
export class ObjectProxies {
  private readonly byId = new Map<number, { handle: Handle; proxy: object; types: Set<string> }>();
  private readonly handles = new Map<unknown, Handle>();
  private readonly countByType = new Map<string, number>();

  /** `addMethods` gives a proxy the methods of a type that it does not have yet, and `functionFor` makes a function's proxy. */
  constructor(
    private readonly addMethods: (proxy: object, type: string, handle: Handle) => void,
    private readonly functionFor: (type: FunctionType, handle: Handle) => object,
  ) {}

  /** Replaces handles with proxies, for the spec. `onNew` is called for each object that has not been seen before. */
  toProxies(value: unknown, type: ValueType, onNew: (handle: Handle) => void): unknown {
    return mapLeaves(value, type, (leaf, leafType) => {
      if (!(leaf instanceof Handle)) return leaf;
      const name = ("name" in leafType ? leafType.name : undefined) ?? "fn";
      if (!this.byId.has(leaf.id)) onNew(this.add(leaf.id, name, leafType));
      const { handle, proxy, types } = this.byId.get(leaf.id)!;
      if (!types.has(name)) this.addMethods(proxy, name, handle);
      types.add(name);
      return proxy;
    });
  }

  /** Replaces proxies with handles, for the guest. */
  toHandles(value: unknown, type: ValueType): unknown {
    return mapLeaves(value, type, (leaf) => this.handles.get(leaf) ?? leaf);
  }

  private add(id: number, type: string, leafType: LeafType): Handle {
    const number = (this.countByType.get(type) ?? 0) + 1;
    this.countByType.set(type, number);
    const handle = new Handle(id, variableFor(type, number));
    // With these, a failed `expect` shows and sorts the proxy by its name, without calling the student's `toString`.
    const name = { value: () => handle.name, writable: true };
    const proxy = Object.defineProperties(
      leafType.kind === "function" ? this.functionFor(leafType, handle) : {},
      { toJSON: name, [Symbol.toPrimitive]: name },
    );
    this.byId.set(id, { handle, proxy, types: new Set() });
    this.handles.set(proxy, handle);
    return handle;
  }
}
