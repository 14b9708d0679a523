import { execa } from "execa";
import { BrokenAssignment } from "../common/faults";
import { bundlePath } from "../common/installation";
import { onTriedNodes, optimiseLate } from "../common/v8-tuning";
import type { CheckInfo } from "../results/results";
import { endProcessTree, HAS_PROCESS_GROUPS } from "../sandbox/process-tree";
import { usageOf } from "../sandbox/usage";
import { HEARTBEAT_MS, type Job, type Task, type WorkerMessage } from "./messages";

const WORKER_FLAGS = [
  "--max-old-space-size=768",
  // Jest reads the title, and Node on Windows aborts if its console has none.
  ...(process.platform === "win32" ? ["--title=plumbline"] : []),
  ...optimiseLate(8),
  // Optimising a grammar's lexer takes longer than all the parsing.
  ...onTriedNodes(["--liftoff-only"]),
  ...onTriedNodes(["--min-semi-space-size=16", "--initial-old-space-size=192"]),
];

/** Specs see the same locale and time zone on every machine, and Jest's messages have no colours. */
const WORKER_ENV = { FORCE_COLOR: "0", TZ: "UTC", LC_ALL: "en_US.UTF-8", NODE_EXTRA_CA_CERTS: undefined };

/** Processor time that a worker may spend between two heartbeats. Some source files keep a compiler busy for ever. */
const STALL_SECONDS = { starting: 20, ready: 5 };
const MAX_STDERR = 8192;

/** The message is the cause. */
export class WorkerDied extends Error {}

/** The parent's side of one worker. It is ended if it stalls, and its guests end with it however it dies. */
export class WorkerProcess {
  /** Rejects with a BrokenAssignment unless the reference passes every check. */
  readonly ready: Promise<CheckInfo[]>;
  isAlive = true;
  private readonly subprocess;
  private readonly died: Promise<WorkerDied>;
  private readonly pending = new Map<number, (value: unknown) => void>();
  private nextId = 0;
  private stderr = "";
  private stallSeconds = STALL_SECONDS.starting;
  private hasStalled = false;
  private hasExited = false;
  /** Undefined once a message has come, and otherwise its processor time when we first missed one. */
  private silence?: { cpuSeconds?: number };

  constructor(bundle: string, job: Job, warnings: Set<string>) {
    // Not execaNode, which changes PATH and with it the JDK that a worker finds.
    this.subprocess = execa(process.execPath, [...WORKER_FLAGS, bundlePath(bundle)], {
      env: WORKER_ENV,
      detached: HAS_PROCESS_GROUPS,
      stdin: "ignore",
      stdout: "ignore",
      ipc: true,
      serialization: "json",
      buffer: false,
      reject: false,
    });
    this.subprocess.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-MAX_STDERR);
    });
    this.subprocess.once("exit", () => {
      this.kill();
      this.hasExited = true;
    });

    const watchdog = setInterval(() => void this.checkForStall(), HEARTBEAT_MS * 1.2);
    this.died = this.subprocess.then(({ signal, exitCode, originalMessage }) => {
      clearInterval(watchdog);
      this.isAlive = false;
      const cause = this.causeOfDeath() ?? originalMessage ?? `its process ended with ${signal ?? exitCode}`;
      return new WorkerDied(cause);
    });

    this.ready = new Promise((resolve, reject) => {
      void this.died.then(({ message }) =>
        reject(new BrokenAssignment(`The specs could not be run: ${message}`)),
      );
      this.subprocess.on("message", (message: WorkerMessage) => {
        this.silence = undefined;
        if (message.kind === "warning") warnings.add(message.message);
        if (message.kind === "result") this.pending.get(message.id)!(message.value);
        if (message.kind === "broken") reject(new BrokenAssignment(message.message));
        if (message.kind === "ready") {
          this.stallSeconds = STALL_SECONDS.ready;
          // What Jest printed as it started is not why the worker may die later.
          this.stderr = "";
          resolve(message.checks);
        }
      });
    });
    // Whoever needs this worker awaits it, but nobody may need it.
    this.ready.catch(() => undefined);
    this.send(job);
  }

  /** Rejects with WorkerDied if the worker dies first. */
  async run(name: string, args: unknown[]): Promise<unknown> {
    await this.ready;
    const id = this.nextId++;
    return new Promise((resolve, reject) => {
      this.pending.set(id, resolve);
      void this.died.then(reject);
      this.send({ id, name, args });
    }).finally(() => this.pending.delete(id));
  }

  async end(): Promise<void> {
    this.kill();
    await this.died;
  }

  private send(message: Job | Task): void {
    // If it cannot be sent, the worker has died, and `died` says why.
    this.subprocess.sendMessage(message as never).catch(() => undefined);
  }

  private kill(): void {
    if (this.subprocess.pid !== undefined && !this.hasExited) endProcessTree(this.subprocess.pid);
  }

  private async checkForStall(): Promise<void> {
    const { silence } = this;
    this.silence ??= {};
    const usage = silence && (await usageOf(this.subprocess.pid!));
    if (!usage || this.silence !== silence) return;
    silence.cpuSeconds ??= usage.cpuSeconds;
    if (usage.cpuSeconds - silence.cpuSeconds <= this.stallSeconds) return;
    this.hasStalled = true;
    this.kill();
  }

  private causeOfDeath(): string | undefined {
    if (this.hasStalled) return `compiling or judging it was stopped after ${this.stallSeconds} seconds`;
    const lines = this.stderr.split("\n").filter((line) => line.trim() !== "");
    return lines.find((line) => /error/i.test(line)) ?? lines.at(-1);
  }
}
