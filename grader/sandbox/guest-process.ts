import type { Readable } from "node:stream";
import { execa, type ResultPromise } from "execa";
import type { Limits } from "../assignment/limits";
import { confine, type Confinement, INFO_FD } from "./confine";
import type { Launch } from "./launch";
import { lowerProcess, lowerSession } from "./priority";
import { type Usage, usageOf } from "./usage";

export interface Death {
  /** `killed` is from outside: by a person, or by a system that is short of memory. */
  cause: "out-of-memory" | "killed" | "other";
  detail: string;
}

const OPTIONS = { extendEnv: false, buffer: false, reject: false, killSignal: "SIGKILL" } as const;
const MOST_STDERR = 8192;
/** As bubblewrap passes them on, too: 128 and the signal's number. */
const KILLED: unknown[] = ["SIGKILL", "SIGTERM", 137, 143];

/** A confined runtime, as a process: text in, text out, what it uses and how it died. */
export class GuestProcess {
  readonly died: Promise<Death>;
  private readonly subprocess: ResultPromise;
  private readonly isWrapped: boolean;
  private runtimePid?: number;

  constructor(launch: Launch, confinement: Confinement, limits: Limits) {
    const { file, args, options } = confine(launch, confinement, limits);
    const isWrapped = (this.isWrapped = confinement.level === "os");
    const stdio = isWrapped ? (["pipe", "pipe", "pipe", "pipe"] as const) : "pipe";
    const subprocess = (this.subprocess = execa(file, args, {
      ...OPTIONS,
      ...options,
      stdio,
    }) as ResultPromise);
    lowerProcess(subprocess.pid);
    if (launch.preamble) subprocess.stdin!.write(launch.preamble);

    const stderr = collect(subprocess.stderr!);
    if (isWrapped) {
      const infoStream = subprocess.stdio.at(INFO_FD) as Readable;
      const info = collect(infoStream);
      infoStream.on(
        "data",
        () => (this.runtimePid = Number(/"child-pid": (\d+)\D/.exec(info())?.[1]) || undefined),
      );
    } else {
      this.runtimePid = subprocess.pid;
    }

    this.died = subprocess.then(({ signal, exitCode, originalMessage }) => ({
      cause: launch.outOfMemory.test(stderr())
        ? "out-of-memory"
        : KILLED.includes(signal ?? exitCode)
          ? "killed"
          : "other",
      detail:
        stderr().trim().split("\n")[0] ||
        originalMessage ||
        `it ended with ${signal ?? `status ${exitCode}`}`,
    }));
  }

  listen(onText: (text: string) => void): void {
    // Once it speaks, it has left our session.
    if (this.isWrapped) this.subprocess.stdout!.once("data", () => lowerSession(this.runtimePid));
    this.subprocess.stdout!.setEncoding("utf8").on("data", onText);
  }

  write(text: string): void {
    this.subprocess.stdin!.write(text);
  }

  async usage(): Promise<Usage | undefined> {
    return this.runtimePid === undefined ? undefined : usageOf(this.runtimePid);
  }

  kill(): void {
    this.subprocess.kill();
    // Something that it started may hold the other ends, and must not keep us waiting.
    for (const stream of this.subprocess.stdio) stream?.destroy();
  }
}

function collect(stream: Readable): () => string {
  let collected = "";
  stream.setEncoding("utf8").on("data", (text: string) => {
    if (collected.length < MOST_STDERR) collected += text;
  });
  return () => collected;
}
