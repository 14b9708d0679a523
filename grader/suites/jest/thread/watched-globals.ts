import { dataPropertiesOf, type Global } from "../../../mirror/built-ins";
import { TIMERS } from "./virtual-time";

/** A test may spy on any of their methods. */
const OWNERS = [
  ...["console", "Math", "JSON", "Object", "Array", "Number", "String", "Promise"],
  ...["Array", "String", "Number", "Date", "Map", "Set", "RegExp"].map((name) => `${name}.prototype`),
];
const MEMBERS = ["fetch", "structuredClone", "Date.now", "process.exit", "process.stdout.write"];
/** Student code always gets the test's. */
const CLOCK = [...TIMERS, "performance.now"];
/** A test may add members to these. */
const OPEN_OWNERS = ["", "process.env"];

type Members = Record<string, unknown>;

/** Finds the globals that a test has replaced, added or restored. Create it when Jest has added its own. */
export class WatchedGlobals {
  private readonly slots = new Map<string, Map<string, { original: unknown; current: unknown }>>();
  private readonly initialKeys = new Map<string, Set<string>>();

  constructor(private readonly global: Global) {
    for (const owner of OWNERS) {
      for (const [key, value] of dataPropertiesOf(this.ownerAt(owner)))
        if (typeof value === "function" && key !== "constructor") this.watch(owner, key, value);
    }
    for (const path of [...MEMBERS, ...CLOCK]) {
      const [, owner = "", key] = /^(?:(.*)\.)?(\w+)$/.exec(path)!;
      this.watch(owner, key, CLOCK.includes(path) ? undefined : this.ownerAt(owner)[key]);
    }
    for (const owner of OPEN_OWNERS) this.initialKeys.set(owner, new Set(Object.keys(this.ownerAt(owner))));
  }

  /** Since the last call. There is no replacement if the original is back. */
  changes(): [path: string, replacement: unknown[]][] {
    for (const [owner, initial] of this.initialKeys) {
      for (const key of Object.keys(this.ownerAt(owner)))
        if (!initial.has(key) && !this.slots.get(owner)?.has(key)) this.watch(owner, key, undefined);
    }
    const changes: [string, unknown[]][] = [];
    for (const [path, slots] of this.slots) {
      const owner = this.ownerAt(path);
      for (const [key, slot] of slots) {
        const value = owner[key];
        if (Object.is(value, slot.current)) continue;
        slot.current = value;
        changes.push([path ? `${path}.${key}` : key, value === slot.original ? [] : [value]]);
      }
    }
    return changes;
  }

  private watch(owner: string, key: string, original: unknown): void {
    if (!this.slots.has(owner)) this.slots.set(owner, new Map());
    this.slots.get(owner)!.set(key, { original, current: original });
  }

  private ownerAt(path: string): Members {
    const names = path === "" ? [] : path.split(".");
    return names.reduce((each, name) => Object(each[name]) as Members, this.global as Members);
  }
}
