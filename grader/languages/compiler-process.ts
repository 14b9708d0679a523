import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { execa, type ResultPromise } from "execa";
import { DEFAULT_LIMITS } from "../assignment/limits";
import { cut } from "../common/words";
import { Budget, POLL_SECONDS } from "../sandbox/budget";
import { usageOf } from "../sandbox/usage";

/** The limits for one answer. */
const LIMITS = { ...DEFAULT_LIMITS, cpuSeconds: 10, wallSeconds: 120, memoryMB: 2048 };

const OPTIONS = {
  extendEnv: false,
  buffer: { stdout: false },
  maxBuffer: 2 ** 20,
  reject: false,
  killSignal: "SIGKILL",
} as const;

/** A compiler that keeps running, greets with a line, and answers each line with another. It runs no student code, so it is not sandboxed. */
export class CompilerProcess {
  hasEnded = false;
  private readonly process: ResultPromise<typeof OPTIONS>;
  private readonly lines: AsyncIterator<string, undefined>;

  constructor(command: string, args: string[], env: Record<string, string>) {
    this.process = execa(command, args, { ...OPTIONS, env });
    this.lines = createInterface(this.process.stdout)[Symbol.asyncIterator]();
    // An idle compiler must not keep a command from ending. It ends when its stdin closes.
    this.process.unref();
    for (const stream of this.process.stdio) (stream as unknown as Socket).unref();
  }

  /** Wait for one answer before asking again. */
  ask(request: string, errorFor: (cause: string) => Error): Promise<string> {
    this.process.stdin.write(`${request}\n`);
    return this.nextLine(errorFor);
  }

  async nextLine(errorFor: (cause: string) => Error): Promise<string> {
    const budget = new Budget(LIMITS);
    let timeout: string | undefined;
    const watchdog = setInterval(() => {
      void usageOf(this.process.pid!).then((usage) => {
        if (!budget.charge(usage)) return;
        timeout = `stopped after ${LIMITS.cpuSeconds} seconds`;
        this.process.kill();
      });
    }, POLL_SECONDS * 1000);
    try {
      const { value } = await this.lines.next();
      if (value !== undefined) return value;
      const { stderr } = await this.process;
      this.hasEnded = true;
      throw errorFor(timeout ?? cut(stderr.trim().split("\n")[0] || "it ended", 200));
    } finally {
      clearInterval(watchdog);
    }
  }
}
