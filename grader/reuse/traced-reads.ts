// Records the files that a worker reads, since a spec may import or read any. A result is reused only while they stay the same.

import { hash } from "node:crypto";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { BroadcastChannel, isMainThread, receiveMessageOnPort } from "node:worker_threads";
import { isWithin, realPathOf } from "../intake/paths";
import { groupBy } from "../common/group";
import { packageRoot } from "../common/installation";
import { tmpdir } from "node:os";

/** The state of each path when it was first read. A folder that was listed ends in a separator. */
export type Reads = Record<string, string>;

const { existsSync, readFileSync, readdirSync, statSync } = fs;
const READERS = ["readFile", "open", "stat", "lstat", "access", "exists", "copyFile"];
const LISTERS = ["readdir", "opendir", "glob", "cp"];
const SYSTEM = /^\/(proc|sys|dev)(\/|$)/;
const MAX_HASHED_BYTES = 1 << 20;
const RELATIVE_IMPORT = /(?<=["'`])\.\.?\/[^"'`\n]+/g;
const ENDINGS = ["", ".ts", ".js", ".json", "/index.ts", "/index.js"];
const IN_DOUBT = "unknown";

/** Only a file's place and times, which is enough for what is installed rather than edited. */
export function stampOf(file: string): string {
  const { ino, size, mtimeMs, ctimeMs } = statSync(file);
  return [file, ino, size, mtimeMs, ctimeMs].join();
}

export function areUnchanged(all: readonly Reads[]): boolean {
  const byFile = groupBy(
    all.flatMap((reads) => Object.entries(reads)),
    ([file]) => file,
  );
  return [...byFile].every(([file, states]) => {
    const now = stateOf(file);
    return now !== IN_DOUBT && states.every(([, then]) => then === now);
  });
}

export function isInstalled(file: string): boolean {
  return (
    file.split(path.sep).includes("node_modules") ||
    ["dist", "grader"].some((each) => isWithin(path.join(packageRoot, each), file))
  );
}

/** Where its imports could lead. Jest resolves them in native code, so a new link or file would go unseen. */
function importsOf(file: string, text: string): string {
  const targets = (text.match(RELATIVE_IMPORT) ?? []).flatMap((name) =>
    ENDINGS.map((ending) => path.join(path.dirname(file), name + ending)),
  );
  return targets
    .filter((each) => existsSync(each))
    .map(realPathOf)
    .join();
}

function stateOf(file: string): string {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return "missing";
    if (stats.isDirectory())
      return file.endsWith(path.sep) ? hash("sha256", readdirSync(file).join("/")) : "folder";
    if (!stats.isFile()) return IN_DOUBT;
    if (isInstalled(file) || stats.size > MAX_HASHED_BYTES) return hash("sha256", stampOf(file));
    const bytes = readFileSync(file);
    return hash(
      "sha256",
      hash("sha256", bytes) + (/\.[cm]?[jt]s$/.test(file) ? importsOf(file, String(bytes)) : ""),
    );
  } catch (error) {
    return String((error as NodeJS.ErrnoException).code);
  }
}

/** Create it before any library takes its own copy of `fs`. A thread's tracer reports to that of the main thread. */
export class ReadTracer {
  private readonly seen = new Set<string>();
  private readonly ignored = new Set<string>();
  private readonly channel = new BroadcastChannel("reads").unref();
  private fresh: Reads = {};
  private isRecording = false;

  constructor() {
    for (const name of [...READERS, ...LISTERS]) {
      const suffix = LISTERS.includes(name) ? path.sep : "";
      for (const [owner, key] of [
        [fs, name],
        [fs, `${name}Sync`],
        [fs.promises, name],
      ] as const)
        this.wrap(owner, key, suffix);
    }
    syncBuiltinESMExports();
    this.channel.onmessage = (event) => this.add((event as { data: Reads }).data);
  }

  /** For a submission, whose files are part of its own key. */
  ignore(place: string): void {
    this.isRecording = true;
    this.ignored.add(place).add(realPathOf(place));
    this.isRecording = false;
  }

  /** What has been read since the last call. */
  take(): Reads {
    for (let next; (next = receiveMessageOnPort(this.channel as never));) this.add(next.message as Reads);
    const taken = this.fresh;
    this.fresh = {};
    return taken;
  }

  private add(reads: Reads): void {
    for (const [file, state] of Object.entries(reads))
      if (!this.isIgnored(path.resolve(file))) this.fresh[file] = state;
  }

  /** A worker has a temporary folder of its own before it reads any file of the course. */
  private isIgnored(file: string): boolean {
    const parent = path.dirname(file);
    return (
      this.ignored.has(file) ||
      (isMainThread && file === tmpdir()) ||
      (parent !== file && this.isIgnored(parent))
    );
  }

  private wrap(owner: object, key: string, suffix: string): void {
    const functions = owner as Record<string, ((...args: unknown[]) => unknown) | undefined>;
    const real = functions[key];
    if (!real) return;
    functions[key] = new Proxy(real, {
      apply: (target, self, args: unknown[]) => {
        const isWrite = key.startsWith("open") && typeof args[1] === "string" && !args[1].includes("r");
        if (!isWrite)
          this.record(
            args[0],
            suffix,
            /^(glob|cp)/.test(key) || Object.hasOwn(Object(args[1]) as object, "recursive"),
          );
        return Reflect.apply(target, self, args);
      },
    });
  }

  private record(place: unknown, suffix: string, isDeep: boolean): void {
    // A number or a handle is a file that is already open.
    const name =
      typeof place === "string" || Buffer.isBuffer(place)
        ? String(place)
        : place instanceof URL && fileURLToPath(place);
    if (this.isRecording || !name) return;
    const file = path.resolve(name) + suffix;
    if ((this.seen.has(file) && !isDeep) || SYSTEM.test(file)) return;
    if (this.isIgnored(path.resolve(name))) return;
    this.seen.add(file);
    this.isRecording = true;
    const read = { [file]: isDeep && !isInstalled(file) ? IN_DOUBT : stateOf(file) };
    this.isRecording = false;
    if (isMainThread) this.add(read);
    else this.channel.postMessage(read);
  }
}
