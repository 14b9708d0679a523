import { wholeMilliseconds } from "../realm/clock";
import type { Realm } from "../realm/realm";
import type { LoadedFile } from "./loaded-file";
import { attempt, isFunction } from "./reflection";

/** The exports of a provided file, shaped so that every style of import works. Its pause method is replaced by ours. */
export function providedExports(
  { file, module, bindings }: LoadedFile,
  pause: string | undefined,
  realm: Realm,
): object {
  const name = file.provides!;
  const { exports } = module;
  const copy: Record<string, unknown> = { ...(exports as object) };
  // A plain script exports everything that it declares.
  if (!isFunction(exports) && Object.keys(copy).length === 0)
    for (const [key, get] of bindings) copy[key] = attempt(get);
  const sole = isFunction(exports) ? exports : copy.default;
  const owner = copy[name] ?? sole ?? copy;

  const [pauseModule, pauseMethod] = pause?.split(".") ?? [];
  if (pauseModule === name) {
    Reflect.set(owner, pauseMethod, (milliseconds: unknown): unknown => {
      realm.clock.advance(milliseconds);
      return realm.host.pause(wholeMilliseconds(milliseconds));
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

export function methodsOf(owner: object): [string, unknown][] {
  return Object.getOwnPropertyNames(owner)
    .map((key): [string, unknown] => [key, attempt(() => Reflect.get(owner, key))])
    .filter(([, value]) => typeof value === "function");
}
