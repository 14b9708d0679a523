import { DEFAULT_LIMITS } from "../assignment/limits";
import { Guest, GuestFault } from "./guest";
import { GuestProcess } from "./guest-process";

test.each([
  ["is missing", { command: "/no/such/runtime", args: [] }, /ENOENT/],
  ["has an invalid argument", { command: process.execPath, args: ["\0"] }, /null bytes/],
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

function startNode(script: string): GuestProcess {
  const launch = {
    command: process.execPath,
    args: ["--eval", script],
    env: { OWN: "1" },
    outOfMemory: /OOM/,
  };
  return new GuestProcess(launch, { level: "runtime" }, DEFAULT_LIMITS);
}

test("a guest inherits no environment variables", async () => {
  const { detail } = await startNode("console.error(process.env.OWN, process.env.TZ, process.env.PATH)").died;
  expect(detail).toBe("1 UTC undefined");
});

test("only the start of a guest's stderr is kept", async () => {
  const { cause, detail } = await startNode('process.stderr.write("x".repeat(2 ** 23) + "OOM")').died;
  expect([cause, detail.length]).toEqual(["other", 2 ** 20]);
});
