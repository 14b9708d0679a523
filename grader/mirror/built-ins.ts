// JavaScript's own classes and functions. They cross by name, so neither side can see or change the other's.

import { isObject } from "./messages";

export type Global = typeof globalThis;

const NAMES = [
  ...[
    "Object",
    "Function",
    "Array",
    "String",
    "Number",
    "Boolean",
    "BigInt",
    "Symbol",
    "Math",
    "JSON",
    "Reflect",
  ],
  ...[
    "Map",
    "Set",
    "Date",
    "RegExp",
    "Promise",
    "Proxy",
    "eval",
    "parseInt",
    "parseFloat",
    "console",
    "process",
  ],
  ...[
    "Error",
    "TypeError",
    "RangeError",
    "SyntaxError",
    "ReferenceError",
    "EvalError",
    "URIError",
    "AggregateError",
  ],
  ...[
    "Int8Array",
    "Uint8Array",
    "Uint8ClampedArray",
    "Int16Array",
    "Uint16Array",
    "Int32Array",
    "Uint32Array",
  ],
  ...["Float32Array", "Float64Array", "BigInt64Array", "BigUint64Array"],
];

/** Each side has its own version of their members. */
const SHIMMED = ["console", "process"];

export class BuiltIns {
  private readonly byName = new Map<string, unknown>();
  private readonly names = new Map<unknown, string>();

  /** Create it before any code can change `global`. Objects from Node's libraries belong to our own realm. */
  constructor(global: Global) {
    for (const each of [global, globalThis]) {
      this.add("globalThis", each);
      for (const name of NAMES) this.addWithMembers(name, Reflect.get(each, name));
    }
    this.addWithMembers("Buffer", Buffer);
    for (const [name, symbol] of dataPropertiesOf(Symbol))
      if (typeof symbol === "symbol") this.add(`Symbol.${name}`, symbol);
  }

  nameOf(value: unknown): string | undefined {
    return this.names.get(value);
  }

  named(name: string): unknown {
    return this.byName.get(name);
  }

  private addWithMembers(name: string, owner: unknown): void {
    this.add(name, owner);
    if (!isObject(owner) || SHIMMED.includes(name)) return;
    for (const [key, member] of dataPropertiesOf(owner)) {
      if (key === "prototype") this.addWithMembers(`${name}.prototype`, member);
      else if (typeof member === "function") this.add(`${name}.${key}`, member);
    }
  }

  private add(name: string, value: unknown): void {
    if (value === undefined) return;
    if (!this.byName.has(name)) this.byName.set(name, value);
    if (!this.names.has(value)) this.names.set(value, name);
  }
}

export function dataPropertiesOf(owner: object): [key: string, value: unknown][] {
  return Object.getOwnPropertyNames(owner).map((key) => [
    key,
    Reflect.getOwnPropertyDescriptor(owner, key)!.value,
  ]);
}
