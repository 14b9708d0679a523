import type { Outside } from "./outside";

const REASONS: [names: RegExp, reason: string][] = [
  [/^(fetch|https?|http2|net|tls|dns|dgram)\b/, "the sandbox has no network"],
  [
    /^(child_process|cluster|worker_threads|process\.kill)\b/,
    "the sandbox allows no other process or thread",
  ],
  [/^the file system/, "this assignment uses no files"],
];

/**
 * Stands in for a library that is forbidden or absent, or for the parts of one that are not in `offered`.
 * It can be imported and set up at the top level; it throws only when a check makes it do something.
 */
export function standIn(name: string, outside: Outside, offered: object = {}): object {
  const refuseUnlessLoading = <T>(meanwhile: T): T => {
    outside.refuse(name);
    if (outside.isLoading) return meanwhile;
    throw outside.errorOf(`${name} is not available to a submission: ${reasonAgainst(name)}`);
  };
  const use = (): object => refuseUnlessLoading(standIn(name, outside));
  const get = (_: object, key: string | symbol): unknown => {
    if (Object.hasOwn(offered, key)) return Reflect.get(offered, key);
    if (key === Symbol.toPrimitive) return () => refuseUnlessLoading("");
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

function reasonAgainst(name: string): string {
  const known = REASONS.find(([names]) => names.test(name.replace(/^node:/, "")));
  return known?.[1] ?? "the sandbox has no packages, and only part of Node's own library";
}
