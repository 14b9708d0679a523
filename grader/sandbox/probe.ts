// Finds out by trying whether a level of confinement works here.

import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { DEFAULT_LIMITS } from "../assignment/limits";
import { messageOf } from "../common/faults";
import { listOf } from "../common/words";
import { confine, type Confinement } from "./confine";
import type { Launch } from "./launch";

const TIMEOUT_MS = 60_000;

/** For Node. It prints what it could do, and then that it has tried everything. */
const ATTEMPTS = `
const fs = require("fs"), [file, newFile, port] = process.argv.slice(1), say = (word) => fs.writeSync(1, word + " ");
try { fs.readFileSync(file); say("read"); } catch {}
try { fs.writeFileSync(newFile, ""); say("write"); } catch {}
const end = () => { say("tried"); process.exit(0); };
require("net").connect(Number(port), "127.0.0.1", () => { say("connect"); end(); }).on("error", end);`;

const ESCAPES = {
  read: "read a file of ours",
  write: "write a file",
  connect: "reach our server on loopback",
};

/** Undefined if the runtime starts and ends with status 0. */
export async function startError(confinement: Confinement, launch: Launch): Promise<string | undefined> {
  return (await run(confinement, launch)).error;
}

/** Undefined only if Node starts, and is denied all three attempts. */
export async function containmentError(confinement: Confinement, node: Launch): Promise<string | undefined> {
  const server = createServer((socket) => socket.destroy());
  let folder: string | undefined;
  try {
    folder = mkdtempSync(path.join(tmpdir(), "plumbline-probe-"));
    const [file, newFile] = [path.join(folder, "ours"), path.join(folder, "new")];
    writeFileSync(file, "");
    // So that only the sandbox can be what denies it.
    chmodSync(file, 0o644);
    const port = await portOf(server.listen(0, "127.0.0.1"));
    const { error, stdout } = await run(confinement, {
      ...node,
      args: ["--eval", ATTEMPTS, file, newFile, String(port)],
    });
    if (error) return `does not start (${error})`;
    const said = [...stdout.split(" "), ...(existsSync(newFile) ? ["write"] : [])];
    const escapes = Object.entries(ESCAPES).flatMap(([word, text]) => (said.includes(word) ? text : []));
    if (escapes.length > 0) return `lets a program ${listOf(escapes)}`;
    return said.includes("tried") ? undefined : "does not run the program that it is given";
  } catch (error) {
    return `could not be tested (${messageOf(error)})`;
  } finally {
    server.close();
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}

/** 0 on a machine that has no loopback at all, where there is nothing to reach. */
async function portOf(server: Server): Promise<number> {
  try {
    await once(server, "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRNOTAVAIL") return 0;
    throw error;
  }
}

async function run(confinement: Confinement, launch: Launch): Promise<{ error?: string; stdout: string }> {
  const { file, args, options } = confine(launch, confinement, DEFAULT_LIMITS);
  const { failed, exitCode, signal, stdout, stderr, originalMessage } = await execa(file, args, {
    ...options,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    timeout: TIMEOUT_MS,
    reject: false,
  });
  return {
    stdout,
    error: failed
      ? originalMessage || stderr.trim().split("\n")[0] || (signal ?? `status ${exitCode}`)
      : undefined,
  };
}
