// A realm is no security boundary: Node's objects lead from it to the guest's own `process` and globals.
// So those are emptied of whatever reaches further, which Node's permission model mostly leaves in place.

const KEPT_ON_PROCESS = new Set([
  ...["version", "versions", "platform", "arch", "features", "config", "env", "pid", "cwd"],
  ...["nextTick", "emitWarning", "hrtime", "permission", "argv", "execArgv", "release", "uptime"],
]);

const KEPT_LOWER_CASE = new Set([
  ...["globalThis", "parseInt", "parseFloat", "isNaN", "isFinite", "structuredClone", "process"],
  ...["encodeURI", "encodeURIComponent", "decodeURI", "decodeURIComponent", "atob", "btoa"],
]);
const NETWORK_GLOBALS = new Set(["WebSocket", "EventSource"]);

export function lockDown(): void {
  for (const key of Object.getOwnPropertyNames(process)) {
    if (!KEPT_ON_PROCESS.has(key)) Reflect.deleteProperty(process, key);
  }
  // Node's assert, console and util ask these about colours.
  const noTerminal = { isTTY: false, write: () => true, on: () => undefined };
  Object.assign(process, { stdout: noTerminal, stderr: noTerminal });
  const global = globalThis;
  for (const key of Object.getOwnPropertyNames(global)) {
    // JavaScript's own globals are capitalised, and Node's modules are not.
    const isCapitalised = key[0] >= "A" && key[0] <= "Z";
    const isKept = isCapitalised ? !NETWORK_GLOBALS.has(key) : KEPT_LOWER_CASE.has(key);
    if (!isKept) Reflect.deleteProperty(global, key);
  }
}
