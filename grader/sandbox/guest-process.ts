import type { Readable } from "node:stream";
import { execa, type ResultPromise } from "execa";
import type { Limits } from "../assignment/limits";
import { messageOf } from "../common/faults";
import { confine, type ConfinedCommand, type Confinement, INFO_FD } from "./confine";
import type { Launch } from "./launch";
import { lowerPriority } from "./priority";
import { type Usage, usageOf } from "./usage";

export interface Death {
  /** `killed` means from outside: by a person, or by a system that is short of memory. */
  cause: "out-of-memory" | "killed" | "other";
  detail: string;
}

const MAX_STDERR = 2 ** 20;
/** Bubblewrap reports a signal as an exit code: 128 plus the signal's number. */
const KILLED: unknown[] = ["SIGKILL", "SIGTERM", 137, 143];

/** The process of one guest: its stdin and stdout, the resources that it uses, and how it died. */
export class GuestProcess {
  readonly died: Promise<Death>;
  /** Undefined if it could not be started. */
  private subprocess?: ResultPromise;
  /** Under bubblewrap, this differs from the pid of the subprocess. */
  private runtimePid?: number;

  constructor(launch: Launch, confinement: Confinement, limits: Limits) {
    const command = confine(launch, confinement, limits);
    this.died = this.run(launch, command, confinement.bwrap !== undefined).catch((error: unknown) => ({
      cause: "other",
      detail: messageOf(error),
    }));
  }

  /** Call it before the first `write`, because execa discards output that nobody reads. */
  listen(onText: (text: string) => void): void {
    this.subprocess?.stdout!.setEncoding("utf8").on("data", onText);
  }

  write(text: string): void {
    this.subprocess?.stdin!.write(text);
  }

  async usage(): Promise<Usage | undefined> {
    return this.runtimePid === undefined ? undefined : usageOf(this.runtimePid);
  }

  kill(): void {
    this.subprocess?.kill();
    // A process that the guest started may hold these pipes open, and must not keep us waiting.
    for (const stream of this.subprocess?.stdio ?? []) stream?.destroy();
  }

  private async run(
    launch: Launch,
    { file, args, options }: ConfinedCommand,
    usesBubblewrap: boolean,
  ): Promise<Death> {
    const subprocess = execa(file, args, {
      ...options,
      stdio: usesBubblewrap ? ["pipe", "pipe", "pipe", "pipe"] : "pipe",
      buffer: { stdout: false, fd3: false },
      maxBuffer: MAX_STDERR,
      killSignal: "SIGKILL",
      forceKillAfterDelay: false,
      reject: false,
    });
    if (subprocess.pid === undefined) return { cause: "other", detail: (await subprocess).originalMessage! };

    this.subprocess = subprocess;
    lowerPriority(subprocess.pid);
    if (launch.preamble) subprocess.stdin.write(launch.preamble);
    if (usesBubblewrap) this.readRuntimePid(subprocess.stdio[INFO_FD] as Readable);
    else this.runtimePid = subprocess.pid;

    const { exitCode, signal, stderr } = await subprocess;
    const detail =
      stderr
        .trim()
        .split("\n")
        .at(stderr.startsWith("Traceback") ? -1 : 0) || `it ended with ${signal ?? `status ${exitCode}`}`;
    if (launch.outOfMemory.test(stderr)) return { cause: "out-of-memory", detail };
    return { cause: KILLED.includes(signal ?? exitCode) ? "killed" : "other", detail };
  }

  private readRuntimePid(stream: Readable): void {
    let info = "";
    stream.setEncoding("utf8").on("data", (text: string) => {
      if (this.runtimePid !== undefined) return;
      info += text;
      const match = /"child-pid": (\d+)\D/.exec(info);
      if (match) this.runtimePid = Number(match[1]);
    });
  }
}
