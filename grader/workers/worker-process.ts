import { type ChildProcess, fork } from "node:child_process";
import { bundlePath } from "../common/installation";
import { endProcessTree, HAS_PROCESS_GROUPS } from "../sandbox/process-tree";
import { usageOf } from "../sandbox/usage";
import { HEARTBEAT_MS, type WorkerMessage } from "./messages";
import { WORKER_FLAGS } from "./worker-flags";

/** Processor time that a worker may spend between two heartbeats. Some source files take a compiler for ever. */
const STALL_SECONDS = { starting: 20, grading: 5 };

/** A worker, as a process: it is ended if it stalls, and takes its guests with it however it dies. */
export class WorkerProcess {
  /** Resolves to the cause. */
  readonly died: Promise<string>;
  private readonly process: ChildProcess;
  private hasExited = false;
  private stallSeconds = STALL_SECONDS.starting;
  private wasHeard = true;
  private cpuWhenSilent?: number;
  private hasStalled = false;

  constructor(onMessage: (message: WorkerMessage) => void) {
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
    this.process.on("message", (message: WorkerMessage) => {
      this.wasHeard = true;
      if (message.kind === "loaded") {
        this.stallSeconds = STALL_SECONDS.grading;
        // What Jest said as it started is not why it may die later.
        stderr = "";
      }
      onMessage(message);
    });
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
      return this.hasStalled
        ? `compiling or judging it was stopped after ${this.stallSeconds} seconds`
        : cause;
    });
  }

  send(message: object): void {
    this.process.send(message, () => undefined);
  }

  kill(): void {
    if (this.process.pid !== undefined && !this.hasExited) endProcessTree(this.process.pid);
  }

  private async checkPulse(): Promise<void> {
    if (this.wasHeard) this.cpuWhenSilent = undefined;
    const usage = this.wasHeard ? undefined : usageOf(this.process.pid!);
    this.wasHeard = false;
    const cpuSeconds = (await usage)?.cpuSeconds;
    if (cpuSeconds === undefined || this.wasHeard) return;
    this.hasStalled ||= cpuSeconds - (this.cpuWhenSilent ??= cpuSeconds) > this.stallSeconds;
    if (this.hasStalled) this.kill();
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
