import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { onExit } from "signal-exit";
import type { Limits } from "../assignment/limits";
import { messageOf } from "../common/faults";
import { confine, type Confined, type Confinement, INFO_FD } from "./confine";
import type { Launch } from "./launch";
import { lowerProcess, lowerSession } from "./priority";
import { type Usage, usageOf } from "./usage";

export interface Death {
  /** `killed` is from outside: by a person, or by a system that is short of memory. */
  cause: "out-of-memory" | "killed" | "other";
  detail: string;
}

const MOST_STDERR = 8192;
/** As bubblewrap passes them on, too: 128 and the signal's number. */
const KILLED: unknown[] = ["SIGKILL", "SIGTERM", 137, 143];

/** A confined runtime, as a process: text in, text out, what it uses and how it died. */
export class GuestProcess {
  readonly died: Promise<Death>;
  private subprocess?: ChildProcess;
  private readonly isWrapped: boolean;
  private runtimePid?: number;

  constructor(launch: Launch, confinement: Confinement, limits: Limits) {
    this.isWrapped = confinement.level === "os";
    this.died = this.run(launch, confine(launch, confinement, limits)).catch((error: unknown) => ({
      cause: "other",
      detail: messageOf(error),
    }));
  }

  listen(onText: (text: string) => void): void {
    // Once it speaks, it has left our session.
    if (this.isWrapped) this.subprocess?.stdout!.once("data", () => lowerSession(this.runtimePid));
    this.subprocess?.stdout!.setEncoding("utf8").on("data", onText);
  }

  write(text: string): void {
    this.subprocess?.stdin!.write(text);
  }

  async usage(): Promise<Usage | undefined> {
    return this.runtimePid === undefined ? undefined : usageOf(this.runtimePid);
  }

  kill(): void {
    this.subprocess?.kill("SIGKILL");
    // Something that it started may hold the other ends, and must not keep us waiting.
    for (const stream of this.subprocess?.stdio ?? []) stream?.destroy();
  }

  private async run(launch: Launch, { file, args, options }: Confined): Promise<Death> {
    const stdio = new Array<"pipe">(this.isWrapped ? INFO_FD + 1 : 3).fill("pipe");
    // Not by execa, whose bookkeeping takes a fortieth of a class's time.
    const subprocess = spawn(file, args, { ...options, stdio, windowsHide: true });
    const closed = once(subprocess, "close") as Promise<[status: number | null, signal: string | null]>;
    // It did not start, and this throws the reason.
    if (subprocess.pid === undefined) await closed;

    this.subprocess = subprocess;
    lowerProcess(subprocess.pid);
    // A pipe breaks when the guest dies, which is told below.
    for (const stream of subprocess.stdio) stream?.on("error", () => undefined);
    if (launch.preamble) subprocess.stdin.write(launch.preamble);
    if (this.isWrapped) this.learnRuntimePid(subprocess.stdio[INFO_FD] as Readable);
    else this.runtimePid = subprocess.pid;

    const stderr = collect(subprocess.stderr);
    const stopWatching = onExit(() => this.kill());
    const [status, signal] = await closed.finally(stopWatching);
    const wasKilled = KILLED.includes(signal ?? status);
    return {
      cause: launch.outOfMemory.test(stderr()) ? "out-of-memory" : wasKilled ? "killed" : "other",
      detail: stderr().trim().split("\n")[0] || `it ended with ${signal ?? `status ${status}`}`,
    };
  }

  private learnRuntimePid(stream: Readable): void {
    const info = collect(stream);
    stream.on(
      "data",
      () => (this.runtimePid = Number(/"child-pid": (\d+)\D/.exec(info())?.[1]) || undefined),
    );
  }
}

function collect(stream: Readable): () => string {
  let collected = "";
  stream.setEncoding("utf8").on("data", (text: string) => {
    if (collected.length < MOST_STDERR) collected += text;
  });
  return () => collected;
}
