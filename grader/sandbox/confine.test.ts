// Tests the os level by itself. Each script is plain Node, with none of the guest's own restrictions, as if a
// student had escaped those. Each attempt is first shown to work when it is not confined.

import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import path from "node:path";
import { execa } from "execa";
import which from "which";
import { DEFAULT_LIMITS } from "../assignment/limits";
import { NODE_PROBE } from "../languages/typescript/launch";
import { testNeeding, testWithBubblewrap } from "../testing/needs";
import { eventually, livingProcesses } from "../testing/processes";
import { folderWith } from "../testing/workspace";
import { confine } from "./confine";
import { SANDBOX_EXEC } from "./seatbelt";

const IS_MAC = process.platform === "darwin";
const testConfined = IS_MAC ? testNeeding("macOS", true) : testWithBubblewrap;
/** Bubblewrap makes things absent, where macOS forbids them. */
const denied = (onLinux: string) => (IS_MAC ? "EPERM" : onLinux);

async function attempt(level, body, asUser = {}) {
  const script = `(async () => { ${body} })().then((result) => console.log("ok", result), (error) => console.log(error.code))`;
  const tools = level !== "os" ? {} : IS_MAC ? { sandboxExec: SANDBOX_EXEC } : { bwrap: which.sync("bwrap") };
  const { file, args, options } = confine(
    { ...NODE_PROBE, args: ["--eval", script] },
    { level, ...tools },
    DEFAULT_LIMITS,
  );
  const stdio = ["ignore", "pipe", "inherit", "pipe"];
  const { stdout } = await execa(file, args, { ...options, ...asUser, stdio });
  return stdout.trim();
}

testConfined("a guest cannot read a file outside its runtime", async () => {
  const file = path.join(folderWith({ "secret.txt": "answers" }), "secret.txt");
  const read = (name) => `return require("fs").readFileSync(${JSON.stringify(name)}, "utf8")`;
  expect(await attempt("runtime", read(file))).toBe("ok answers");
  for (const name of [
    file,
    __filename,
    "/etc/passwd",
    "/bin/sh",
    ...(IS_MAC ? [] : [`/proc/${process.pid}/environ`]),
  ]) {
    expect(await attempt("os", read(name))).toBe(denied("ENOENT"));
  }
});

testConfined("a guest cannot write a file, even in its own root", async () => {
  const file = path.join(folderWith(), "forged.txt");
  const write = (name) => `require("fs").writeFileSync(${JSON.stringify(name)}, "")`;
  expect(await attempt("runtime", write(file))).toBe("ok undefined");
  rmSync(file);
  expect([await attempt("os", write(file)), await attempt("os", write("/forged.txt"))]).toEqual([
    denied("ENOENT"),
    expect.stringMatching(`^(EROFS|${denied("EROFS")})$`),
  ]);
  expect(existsSync(file)).toBe(false);
});

testWithBubblewrap("a guest does not see our environment", async () => {
  expect(await attempt("os", "return Object.keys(process.env).sort().join()")).toBe(
    "ok LD_LIBRARY_PATH,PWD,TZ",
  );
});

testConfined("a guest cannot reach our server on loopback", async () => {
  let connections = 0;
  const server = createServer((socket) => socket.end(String(++connections))).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  const connect = `return require("stream/consumers").text(require("net").connect(${port}, "127.0.0.1"))`;
  try {
    expect([await attempt("runtime", connect), await attempt("os", connect)]).toEqual([
      "ok 1",
      denied("ECONNREFUSED"),
    ]);
    expect(connections).toBe(1);
  } finally {
    server.close();
  }
});

testConfined("a guest cannot signal our process", async () => {
  // Signal 0 asks whether a signal could be sent, and sends none.
  const signal = `return process.kill(${process.pid}, 0)`;
  expect([await attempt("runtime", signal), await attempt("os", signal)]).toEqual([
    "ok true",
    denied("ESRCH"),
  ]);
});

testWithBubblewrap("a process that a guest starts ends with it", async () => {
  const survivors = (mark) => livingProcesses().filter(({ command }) => command.endsWith(mark));
  const startChild = (mark) => `
    const args = ["--eval", "console.log(); setTimeout(() => {}, 30000)", "${mark}"];
    const child = require("child_process").spawn(${JSON.stringify(process.execPath)}, args, { detached: true });
    await require("events").once(child.stdout, "data");
    setImmediate(() => process.exit());`;
  const [free, confined] = [`free-${process.pid}`, `confined-${process.pid}`];

  expect(await attempt("runtime", startChild(free))).toBe("ok undefined");
  const left = survivors(free);
  for (const { pid } of left) process.kill(pid);
  expect(left).toHaveLength(1);

  expect(await attempt("os", startChild(confined))).toBe("ok undefined");
  await eventually("it is gone", 5, () => survivors(confined).length === 0);
});

testWithBubblewrap("it works for a user who is not root", async () => {
  const someone = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  expect(await attempt("os", 'return require("fs").existsSync("/etc/passwd")', someone)).toBe("ok false");
});
