// A realm is no security boundary: Node's objects lead from it to the guest's own `process` and globals.
// So those are emptied of whatever reaches further, which Node's permission model mostly leaves in place.

const KEPT_ON_PROCESS = new Set([
  ...["version", "versions", "platform", "arch", "features", "config", "env", "pid", "cwd"],
  ...["nextTick", "emitWarning", "hrtime", "permission"],
]);

/** JavaScript's own globals are capitalised, and Node's modules are not. */
const KEPT_GLOBALS =
  /^([A-Z].*|globalThis|(en|de)codeURI.*|parse(Int|Float)|is(NaN|Finite)|structuredClone|process)$/;
const NETWORK_GLOBALS = /^(WebSocket|EventSource)$/;

export function lockDown(): void {
  for (const key of Object.getOwnPropertyNames(process)) {
    if (!KEPT_ON_PROCESS.has(key)) Reflect.deleteProperty(process, key);
  }
  const global = globalThis;
  for (const key of Object.getOwnPropertyNames(global)) {
    if (!KEPT_GLOBALS.test(key) || NETWORK_GLOBALS.test(key)) Reflect.deleteProperty(global, key);
  }
}
