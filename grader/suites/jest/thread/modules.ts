// The student's modules in Jest's registry.

import { isBuiltin } from "node:module";
import type { RunOrder } from "../messages";
import type { JudgePeer, Services } from "./judge-peer";
import { mockedLibraries, stubs } from "./worker-link";

type Require = (specifier: string) => unknown;

interface JestObject {
  requireActual: Require;
}

export class Modules implements Services {
  private jest?: { require: Require; object: JestObject };

  constructor(private readonly unavailable: RunOrder["unavailable"]) {}

  /** A stub calls this, with its own `require` and `jest`. */
  load(peer: JudgePeer, name: string, require: Require, object: JestObject): unknown {
    if (Object.hasOwn(this.unavailable, name)) throw new Error(this.unavailable[name]);
    this.jest = { require, object };
    return peer.request("load", name, Object.keys(stubs));
  }

  require(name: string): unknown {
    return Object.hasOwn(stubs, name) ? this.jest!.require(stubs[name]) : undefined;
  }

  /** Student code never gets one of Node's real modules, or any part of one that a mock keeps. */
  "mock-of"(name: string): { exports: unknown; isPartial: boolean } | undefined {
    if (!mockedLibraries.includes(name)) return undefined;
    const exports = this.jest!.require(name);
    if (!isBuiltin(name)) return { exports, isPartial: false };
    const actual = this.jest!.object.requireActual(name);
    return { exports: withoutPartsOf(actual, exports), isPartial: true };
  }
}

function withoutPartsOf(actual: unknown, mock: unknown): object {
  const real = new Set([actual, ...Object.values(actual as Record<string, unknown>)]);
  const entries = Object.entries(Object(mock) as object).filter(([, value]) => !real.has(value));
  return Object.fromEntries(
    entries.map(([key, value]: [string, unknown]) => {
      const counterpart: unknown = Reflect.get(actual as object, key) ?? actual;
      return [
        key,
        typeof value === "object" && value && typeof counterpart === "object"
          ? withoutPartsOf(counterpart, value)
          : value,
      ];
    }),
  );
}
