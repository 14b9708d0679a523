import type { NodeRealm } from "../shims/node-realm";

type Members = Record<string, unknown>;

/** Gives student code the test's clock, and whatever the test has put in place of a global, such as a spy. */
export class ReplacedGlobals {
  private readonly originals = new Map<string, PropertyDescriptor | undefined>();

  constructor(
    private readonly realm: NodeRealm,
    now: () => number,
  ) {
    const { global, timers } = realm;
    realm.clock.now = now;
    global.process.env.NODE_ENV = "test";
    for (const name of Object.keys(timers).filter((each) => each !== "promises"))
      Object.defineProperty(timers, name, { get: (): unknown => Reflect.get(global, name) });
    const sleep = (delay: number, value: unknown): Promise<unknown> =>
      new realm.Promise((resolve) => global.setTimeout(resolve, delay, value));
    Object.assign(timers.promises, { setTimeout: sleep });
  }

  /** Without a replacement, it restores the original. */
  set(path: string, replacement: unknown[]): void {
    const [value] = replacement;
    const names = path.split(".");
    const key = names.pop()!;
    const owner = names.reduce((each, name) => Object(each[name]) as Members, this.realm.global as Members);
    if (!this.originals.has(path)) this.originals.set(path, Reflect.getOwnPropertyDescriptor(owner, key));
    const original = this.originals.get(path);
    const enumerable = original?.enumerable ?? true;
    const descriptor =
      replacement.length === 0 ? original : { value, enumerable, writable: true, configurable: true };
    if (descriptor) Reflect.defineProperty(owner, key, descriptor);
    else Reflect.deleteProperty(owner, key);
  }
}
