import { type ChildProcess, fork } from "node:child_process";
import { bundlePath } from "../common/installation";
import type { Submission } from "../intake/submission";
import type { SubmissionResult } from "../results/results";
import { endProcessTree, HAS_PROCESS_GROUPS } from "../sandbox/process-tree";
import { usageOf } from "../sandbox/usage";
import { WORKER_FLAGS } from "./worker-flags";
import { HEARTBEAT_MS, type Job, type WorkerMessage, type WorkerNews } from "./messages";

export type Reply = WorkerMessage | { kind: "died"; cause: string; scored?: SubmissionResult };

/** Processor time that a worker may spend between two heartbeats. Some source files take a compiler for ever. */
const STALL_SECONDS = { starting: 20, grading: 5 };

/** The parent's side of a worker process. */
export class WorkerHandle {
  private readonly process: ChildProcess;
  private readonly died: Promise<void>;
  private readonly replies: Reply[] = [];
  private wake?: () => void;
  private hasExited = false;
  private scored?: SubmissionResult;
  private stallSeconds = STALL_SECONDS.starting;
  private wasHeard = true;
  private cpuWhenSilent?: number;
  private stalled = false;

  constructor() {
    this.process = fork(bundlePath("worker"), {
      detached: HAS_PROCESS_GROUPS,
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      execArgv: WORKER_FLAGS,
      env: workerEnvironment(),
    });
    const watchdog = setInterval(() => void this.checkPulse(), HEARTBEAT_MS * 1.2);
    let stderr = "";
    this.process
      .stderr!.setEncoding("utf8")
      .on("data", (text: string) => (stderr = (stderr + text).slice(-8192)));
    this.process.on("message", (message: WorkerMessage | WorkerNews) => this.receive(message));
    this.process.once("exit", () => {
      this.kill();
      this.hasExited = true;
    });
    this.died = new Promise<string>((resolve) => {
      this.process.once("error", ({ message }) => resolve(message));
      this.process.once("close", (code, signal) =>
        resolve(causeIn(stderr) ?? `its process ended with ${signal ?? code}`),
      );
    }).then((cause) => {
      clearInterval(watchdog);
      const stall = `compiling or judging it was stopped after ${this.stallSeconds} seconds`;
      this.deliver({ kind: "died", cause: this.stalled ? stall : cause, scored: this.scored });
    });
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

  private receive(message: WorkerMessage | WorkerNews): void {
    this.wasHeard = true;
    if (message.kind === "alive") return;
    this.scored = message.kind === "scored" ? message.result : undefined;
    this.stallSeconds = STALL_SECONDS.grading;
    if (message.kind !== "scored") this.deliver(message);
  }

  private async checkPulse(): Promise<void> {
    if (this.wasHeard) this.cpuWhenSilent = undefined;
    const usage = this.wasHeard ? undefined : usageOf(this.process.pid!);
    this.wasHeard = false;
    const cpuSeconds = (await usage)?.cpuSeconds;
    if (cpuSeconds === undefined || this.wasHeard) return;
    this.stalled ||= cpuSeconds - (this.cpuWhenSilent ??= cpuSeconds) > this.stallSeconds;
    if (this.stalled) this.kill();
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
