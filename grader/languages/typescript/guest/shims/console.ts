import { builtin } from "../realm/node-internals";
import type { Realm } from "../realm/realm";
import type { ProcessShim } from "./process";

type Method = (...args: unknown[]) => void;

const RARER_METHODS = [
  ...["assert", "count", "countReset", "dir", "dirxml", "table"],
  ...["group", "groupCollapsed", "groupEnd", "time", "timeEnd", "timeLog"],
];

/** Only standard output is observed, so errors and warnings go nowhere. */
export function createConsole(realm: Realm, { stdout, stderr }: ProcessShim): object {
  const { write } = stdout;
  // A program may replace `write` to capture what it logs.
  const isDropped = (): boolean => !realm.host.isPrinting && stdout.write === write;
  // Node's own Console is slow to create, so it is created only when one of the rarer methods is called.
  let real: Record<string, Method> | undefined;
  const delegate =
    (method: string): Method =>
    (...args) => {
      if (isDropped()) return;
      const options = { stdout, stderr, ignoreErrors: false, colorMode: false };
      real ??= Reflect.construct(builtin("console").Console, [options]) as Record<string, Method>;
      real[method](...args);
    };

  const log: Method = (...args) => {
    if (isDropped()) return;
    // Only Node's Console knows the indentation of the open groups.
    if (real) return real.log(...args);
    const isPlain = args.length === 1 && typeof args[0] === "string";
    stdout.write(`${isPlain ? (args[0] as string) : builtin("util").format(...args)}\n`);
  };
  const ignore = (): void => undefined;
  const console: Record<string, unknown> = {
    ...{ log, info: log, debug: log },
    ...{ error: ignore, warn: ignore, trace: ignore, clear: ignore },
    ...{ profile: ignore, profileEnd: ignore, timeStamp: ignore },
  };
  for (const method of RARER_METHODS) console[method] = delegate(method);
  return Object.defineProperty(console, "Console", { get: () => realm.share(builtin("console").Console) });
}
