import type { Host } from "../realm/host";
import { Realm, type RealmOptions } from "../realm/realm";
import { createConsole } from "./console";
import { defineGlobals } from "./globals";
import { createProcess } from "./process";
import { createTimers } from "./timers";

/** A realm that looks like Node to the program in it. */
export class NodeRealm extends Realm {
  readonly timers = createTimers(this);
  readonly process = createProcess(this);

  constructor(host: Host, options: RealmOptions) {
    super(host, options);
    const { global, process } = this;
    const { setTimeout, setInterval, setImmediate, clearTimeout, clearInterval, clearImmediate } =
      this.timers;
    Object.assign(global, {
      ...{ setTimeout, setInterval, setImmediate, clearTimeout, clearInterval, clearImmediate },
      global,
      console: createConsole(this, process),
      process,
    });
    defineGlobals(this);
  }
}
