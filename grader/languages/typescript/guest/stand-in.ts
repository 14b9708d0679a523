import type { Outside } from "./outside";

/**
 * Stands in for a library that is forbidden or absent, or for the parts of one that are not in `offered`.
 * It can be imported and set up at the top level; it throws only when a check makes it do something.
 */
export function standIn(name: string, outside: Outside, offered: object = {}): object {
  const refuse = (): never => {
    throw new Error(`${name} is not available to a submission`);
  };
  const use = (): object => (outside.isLoading ? standIn(name, outside) : refuse());
  const get = (_: object, key: string | symbol): unknown => {
    if (Object.hasOwn(offered, key)) return Reflect.get(offered, key);
    if (key === Symbol.toPrimitive) return () => (outside.isLoading ? "" : refuse());
    if (typeof key === "symbol" || key === "then" || key === "__esModule") return undefined;
    return standIn(`${name}.${key}`, outside);
  };
  return new Proxy(function () {}.bind(null), {
    get,
    set: (_, key, value) => Reflect.set(offered, key, value),
    ownKeys: () => Object.keys(offered),
    apply: use,
    construct: use,
    // Compiled imports copy a module's own keys onto its prototype, so the names must be found there.
    getPrototypeOf: () => new Proxy({}, { get }),
  });
}
