// A realm is not a security boundary: student code can reach the guest's own `process` and globals through
// Node's objects. So we delete everything dangerous from them. Node's permission model leaves most of it in place.

const KEPT_ON_PROCESS = new Set([
  ...["version", "versions", "platform", "arch", "features", "config", "env", "pid", "cwd"],
  ...["nextTick", "emitWarning", "hrtime", "permission", "argv", "execArgv", "release", "uptime"],
]);

const KEPT_GLOBALS = new Set([
  ...["globalThis", "parseInt", "parseFloat", "isNaN", "isFinite", "structuredClone", "process"],
  ...["encodeURI", "encodeURIComponent", "decodeURI", "decodeURIComponent", "atob", "btoa"],
]);
const NETWORK_GLOBALS = new Set(["WebSocket", "EventSource"]);

export function lockDown(): void {
  for (const key of Object.getOwnPropertyNames(process)) {
    if (!KEPT_ON_PROCESS.has(key)) Reflect.deleteProperty(process, key);
  }
  // Node's assert, console and util use these to decide on colours.
  const noTerminal = { isTTY: false, write: () => true, on: () => undefined };
  Object.assign(process, { stdout: noTerminal, stderr: noTerminal });
  for (const key of Object.getOwnPropertyNames(globalThis)) {
    // JavaScript's own globals are capitalised, and Node's modules are not.
    const isCapitalised = key[0] >= "A" && key[0] <= "Z";
    const isKept = isCapitalised ? !NETWORK_GLOBALS.has(key) : KEPT_GLOBALS.has(key);
    if (!isKept) Reflect.deleteProperty(globalThis, key);
  }
}
