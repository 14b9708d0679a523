import { MessageChannel, Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { messageOf } from "../../common/faults";
import { bundlePath } from "../../common/installation";
import type { Report, RunOrder, ThreadData } from "./messages";
import type { Workspace } from "./workspace";

/** A thread waits whenever its guest works, so a worker's two cores need more than one. Each takes a second to warm up. */
const MAX_THREADS = 2;
/** Jest keeps a little of every run. */
const RUNS_PER_THREAD = 200;
const MEMORY_MB = 512;

/** The thread itself has ended, for example because a test ran out of memory. */
export interface Death {
  kind: "died";
  message: string;
}

/** One thread, which runs one test file at a time. */
export class JestThread {
  runs = 0;
  isAlive = true;
  private readonly worker: Worker;
  private readonly answers = new MessageChannel();
  private readonly signal = new Int32Array(new SharedArrayBuffer(4));
  private listener?: (report: Report | Death) => void;

  constructor({ config, stubs, mockedLibraries }: Workspace) {
    const { signal, answers } = this;
    const workerData: ThreadData = { config, stubs, mockedLibraries, signal, answers: answers.port2 };
    this.worker = new Worker(bundlePath("jest-thread"), {
      workerData,
      transferList: [answers.port2],
      // A test that passes `process.env` to student code gives away no secret.
      env: { NODE_ENV: "test", FORCE_COLOR: "0", TZ: "UTC" },
      execArgv: [],
      ...{ stdout: true, stderr: true },
      resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB },
    });
    const die = (message: string): void => {
      this.isAlive = false;
      this.listener?.({ kind: "died", message });
    };
    this.worker.stdout.resume();
    this.worker.stderr.resume();
    this.worker.on("message", (report: Report) => this.listener?.(report));
    this.worker.on("error", (error) => die(messageOf(error)));
    this.worker.on("exit", (code) => die(`Jest ended with status ${code}`));
  }

  start(order: RunOrder, listener: (report: Report | Death) => void): void {
    this.runs++;
    this.listener = listener;
    this.worker.postMessage(order);
  }

  answer(value: unknown): void {
    this.answers.port1.postMessage(value);
    Atomics.store(this.signal, 0, 1);
    Atomics.notify(this.signal, 0);
  }

  async end(): Promise<void> {
    this.isAlive = false;
    this.listener = undefined;
    await this.worker.terminate();
  }
}

export class JestThreads {
  private readonly idle: JestThread[] = [];
  private readonly limit = pLimit(MAX_THREADS);

  constructor(readonly workspace: Workspace) {}

  use<T>(work: (thread: JestThread) => Promise<T>): Promise<T> {
    return this.limit(async () => {
      const thread = this.idle.pop() ?? new JestThread(this.workspace);
      try {
        return await work(thread);
      } finally {
        if (thread.isAlive && thread.runs < RUNS_PER_THREAD) this.idle.push(thread);
        else await thread.end();
      }
    });
  }

  async end(): Promise<void> {
    await Promise.all(this.idle.splice(0).map((thread) => thread.end()));
  }
}
