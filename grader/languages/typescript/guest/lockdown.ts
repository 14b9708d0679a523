// A realm is no security boundary: Node's objects lead from it to the guest's own `process` and globals.
// So those are emptied of whatever reaches further, which Node's permission model mostly leaves in place.

const KEPT_ON_PROCESS = new Set([
  ...["version", "versions", "platform", "arch", "features", "config", "env", "pid", "cwd"],
  ...["nextTick", "emitWarning", "hrtime", "permission", "argv", "execArgv", "release", "uptime"],
]);

/** JavaScript's own globals are capitalised, and Node's modules are not. */
const KEPT_GLOBALS =
  /^([A-Z].*|globalThis|(en|de)codeURI.*|parse(Int|Float)|is(NaN|Finite)|structuredClone|atob|btoa|process)$/;
const NETWORK_GLOBALS = /^(WebSocket|EventSource)$/;

export function lockDown(): void {
  for (const key of Object.getOwnPropertyNames(process)) {
    if (!KEPT_ON_PROCESS.has(key)) Reflect.deleteProperty(process, key);
  }
  // Node's assert, console and util ask these about colours.
  const noTerminal = { isTTY: false, write: () => true, on: () => undefined };
  Object.assign(process, { stdout: noTerminal, stderr: noTerminal });
  const global = globalThis;
  for (const key of Object.getOwnPropertyNames(global)) {
    if (!KEPT_GLOBALS.test(key) || NETWORK_GLOBALS.test(key)) Reflect.deleteProperty(global, key);
  }
}
