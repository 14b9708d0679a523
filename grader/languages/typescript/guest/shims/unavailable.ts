import type { Realm } from "../realm/realm";

const REASONS: [names: RegExp, reason: string][] = [
  [/^(fetch|https?|http2|net|tls|dns|dgram)\b/, "the sandbox has no network"],
  [
    /^(child_process|cluster|worker_threads|process\.kill)\b/,
    "the sandbox allows no other process or thread",
  ],
  [/^the file system/, "this assignment uses no files"],
];

/**
 * A proxy for a library that is forbidden or missing, or that has only the `supported` members.
 * A module can import it and set it up at the top level. It throws only when it is used during a check.
 */
export function unavailable(name: string, realm: Realm, supported: object = {}): object {
  const refuseUnlessLoading = <T>(placeholder: T): T => {
    realm.host.onRefusal(name);
    if (realm.host.isLoading) return placeholder;
    throw new realm.global.Error(`${name} is not available to a submission: ${reasonFor(name)}`);
  };
  const use = (): object => refuseUnlessLoading(unavailable(name, realm));
  const get = (_: object, key: string | symbol): unknown => {
    if (Object.hasOwn(supported, key)) return Reflect.get(supported, key);
    if (key === Symbol.toPrimitive) return () => refuseUnlessLoading("");
    if (typeof key === "symbol" || key === "then" || key === "__esModule") return undefined;
    return unavailable(`${name}.${key}`, realm);
  };
  return new Proxy(function () {}.bind(null), {
    get,
    set: (_, key, value) => Reflect.set(supported, key, value),
    ownKeys: () => Object.keys(supported),
    apply: use,
    construct: use,
    // Compiled imports copy a module's own keys onto its prototype, so the names must be found there.
    getPrototypeOf: () => new Proxy({}, { get }),
  });
}

/** Reports and throws as calling an unavailable function does. */
export function refuse(name: string, realm: Realm): unknown {
  return (unavailable(name, realm) as () => unknown)();
}

function reasonFor(name: string): string {
  const known = REASONS.find(([names]) => names.test(name.replace(/^node:/, "")));
  return known?.[1] ?? "the sandbox has no packages, and only part of Node's own library";
}
