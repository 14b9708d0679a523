import { type ChildProcess, fork } from "node:child_process";
import { bundlePath } from "../common/installation";
import type { Submission } from "../intake/submission";
import { endProcessTree, HAS_PROCESS_GROUPS } from "../sandbox/process-tree";
import type { Job, WorkerMessage } from "./messages";

export type Reply = WorkerMessage | { kind: "died"; cause: string };

/** The parent's side of a worker process. */
export class WorkerHandle {
  private readonly process: ChildProcess;
  private readonly died: Promise<Reply>;
  private readonly replies: Reply[] = [];
  private wake?: () => void;
  private hasExited = false;

  constructor() {
    this.process = fork(bundlePath("worker"), {
      detached: HAS_PROCESS_GROUPS,
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      execArgv: [],
      env: workerEnvironment(),
    });
    let stderr = "";
    this.process
      .stderr!.setEncoding("utf8")
      .on("data", (text: string) => (stderr = (stderr + text).slice(-8192)));
    this.process.on("message", (message: WorkerMessage) => this.deliver(message));
    this.process.once("exit", () => {
      this.kill();
      this.hasExited = true;
    });
    this.died = new Promise((resolve) => {
      this.process.once("error", ({ message }) => resolve({ kind: "died", cause: message }));
      this.process.once("close", (code, signal) =>
        resolve({ kind: "died", cause: causeIn(stderr) ?? `its process ended with ${signal ?? code}` }),
      );
    });
    void this.died.then((reply) => this.deliver(reply));
  }

  async ask(message: Job | Submission): Promise<Reply> {
    this.process.send(message, () => undefined);
    if (this.replies.length === 0) await new Promise<void>((resolve) => (this.wake = resolve));
    return this.replies.shift()!;
  }

  /** Ends the worker and every guest that it started. */
  async end(): Promise<void> {
    this.kill();
    await this.died;
  }

  private kill(): void {
    if (this.process.pid !== undefined && !this.hasExited) endProcessTree(this.process.pid);
  }

  private deliver(reply: Reply): void {
    this.replies.push(reply);
    this.wake?.();
  }
}

/** Specs see the same locale and time zone on every machine, and Jest's messages have no colours. */
function workerEnvironment(): NodeJS.ProcessEnv {
  return {
    ...process.env,
    FORCE_COLOR: "0",
    TZ: "UTC",
    LC_ALL: "en_US.UTF-8",
    NODE_EXTRA_CA_CERTS: undefined,
  };
}

function causeIn(stderr: string): string | undefined {
  const lines = stderr.split("\n").filter((line) => line.trim() !== "");
  return lines.find((line) => /error/i.test(line)) ?? lines.at(-1);
}
