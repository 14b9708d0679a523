import { DEFAULT_LIMITS } from "../assignment/limits";
import { Guest, GuestFault } from "./guest";
import { GuestProcess } from "./guest-process";

test.each([
  ["is missing", { command: "/no/such/runtime", args: [] }, /ENOENT/],
  ["is refused at once", { command: process.execPath, args: ["\0"] }, /null bytes/],
  ["ends before it reads", { command: process.execPath, args: ["--eval", "process.exit(7)"] }, /status 7/],
])("a runtime that %s is our fault, with the reason", async (_, program, reason) => {
  const launch = { ...program, preamble: Buffer.alloc(2 ** 20), outOfMemory: /OOM/, runtimeFiles: undefined };
  const started = new GuestProcess(launch, { level: "runtime" }, DEFAULT_LIMITS);
  const guest = new Guest(started, { op: "reset", seed: 1 }, DEFAULT_LIMITS);
  const fault = await guest.ask({ op: "load", module: "Main" }).catch((error) => error);
  expect(fault).toBeInstanceOf(GuestFault);
  expect(fault.message).toMatch(reason);
  await guest.end();
});
