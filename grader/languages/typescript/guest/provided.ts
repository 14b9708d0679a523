import { wholeMilliseconds } from "./clock";
import type { LoadedFile } from "./loader";
import { attempt, isFunction } from "./members";
import type { Outside } from "./outside";
import type { Realm } from "./realm";

/** The exports of a provided file, such that every way of importing finds its object. The pause becomes ours. */
export function prepareProvided(
  { file, module, bindings }: LoadedFile,
  pause: string | undefined,
  realm: Realm,
  outside: Outside,
): object {
  const name = file.provides!;
  const { exports } = module;
  const copy: Record<string, unknown> = { ...(exports as object) };
  // A plain script offers all that it declares.
  if (!isFunction(exports) && Object.keys(copy).length === 0)
    for (const [key, get] of bindings) copy[key] = attempt(get);
  const sole = isFunction(exports) ? exports : copy.default;
  const owner = copy[name] ?? sole ?? copy;

  const [pauseModule, pauseMethod] = pause?.split(".") ?? [];
  if (pauseModule === name) {
    Reflect.set(owner, pauseMethod, (milliseconds: unknown): unknown => {
      realm.clock.advance(milliseconds);
      return outside.pause(wholeMilliseconds(milliseconds));
    });
  }
  // `const Point = require("./Point")` must give the class itself.
  if (isFunction(exports))
    return name in exports ? exports : Object.defineProperty(exports, name, { value: exports });
  return {
    default: owner,
    [name]: owner,
    ...Object.fromEntries(methodsOf(owner)),
    ...copy,
    __esModule: true,
  };
}

export function providedIn(exports: object, name: string): object {
  return (Reflect.get(exports, name) as object | undefined) ?? exports;
}

export function methodsOf(owner: object): [string, unknown][] {
  return Object.getOwnPropertyNames(owner)
    .map((key): [string, unknown] => [key, attempt(() => Reflect.get(owner, key))])
    .filter(([, value]) => typeof value === "function");
}
