import { execa, type ResultPromise } from "execa";
import type { Limits } from "../assignment/limits";
import { Budget, POLL_SECONDS } from "./budget";
import type { Launch } from "./launch";
import { endsGuest, LARGEST_VALUE, type Observation, type Request } from "./protocol";
import { readObservation } from "./read-observation";
import { usageOf } from "./usage";

/** The guest never got as far as student code, so this is our fault or the machine's. */
export class GuestFault extends Error {}

interface Pending {
  resolve: (observation: Observation) => void;
  reject: (fault: GuestFault) => void;
}

const OPTIONS = {
  env: { TZ: "UTC" },
  extendEnv: false,
  buffer: false,
  reject: false,
  killSignal: "SIGKILL",
} as const;
const STARTUP_LIMITS = { cpuSeconds: 30, wallSeconds: 60 };
const MOST_STDERR = 8192;

/** One process that runs one student's code. Requests are pipelined, and answered in order. */
export class Guest {
  private readonly process: ResultPromise<typeof OPTIONS>;
  private readonly pending: Pending[] = [];
  private readonly watchdog: NodeJS.Timeout;
  private readonly longestLine: number;
  private outgoing = "";
  private incoming = "";
  private stderr = "";
  private started = false;
  private budget: Budget;
  private polling = false;
  private lastAsked: Promise<unknown> = Promise.resolve();
  /** Once set, the answer to everything. */
  private ending?: Observation | GuestFault;

  constructor(
    launch: Launch,
    install: Request,
    private readonly limits: Limits,
  ) {
    // JSON may spend six characters on one that was printed.
    this.longestLine = 2 * LARGEST_VALUE + 6 * limits.outputKB * 1024;
    this.budget = new Budget({ ...limits, ...STARTUP_LIMITS });
    this.process = execa(launch.command, launch.args, OPTIONS);
    this.process.stdout.setEncoding("utf8").on("data", (text: string) => this.receive(text));
    this.process.stderr.setEncoding("utf8").on("data", (text: string) => {
      if (this.stderr.length < MOST_STDERR) this.stderr += text;
    });
    void this.process.then(({ shortMessage }) => {
      if (!this.started) this.stderr ||= shortMessage ?? "";
      this.finish({ outcome: launch.outOfMemory.test(this.stderr) ? "out-of-memory" : "crashed" });
    });
    this.watchdog = setInterval(() => void this.poll(), POLL_SECONDS * 1000).unref();
    void this.ask(install).catch(() => undefined);
  }

  get alive(): boolean {
    return this.ending === undefined;
  }

  /** Requests made in one turn of the event loop travel as one batch. */
  ask(request: Request): Promise<Observation> {
    const answer = new Promise<Observation>((resolve, reject) => {
      if (this.ending) return settle({ resolve, reject }, this.ending);
      this.pending.push({ resolve, reject });
      if (this.outgoing === "") process.nextTick(() => this.flush());
      this.outgoing += `${JSON.stringify(request)}\n`;
    });
    this.lastAsked = answer;
    return answer;
  }

  /** Resolves when every request so far has its answer. */
  async idle(): Promise<void> {
    await this.lastAsked.catch(() => undefined);
  }

  renewBudget(): void {
    if (!this.started) return;
    this.budget = new Budget(this.limits);
    this.watchdog.refresh();
  }

  async end(): Promise<void> {
    this.finish({ outcome: "crashed" });
    await this.process;
  }

  private flush(): void {
    if (this.alive) this.process.stdin.write(this.outgoing);
    this.outgoing = "";
  }

  private receive(text: string): void {
    let start = 0;
    for (let end = text.indexOf("\n"); end >= 0 && this.alive; end = text.indexOf("\n", start)) {
      this.answer(readObservation(this.incoming + text.slice(start, end)));
      this.incoming = "";
      start = end + 1;
    }
    if (!this.alive) return;
    this.incoming += text.slice(start);
    if (this.incoming.length > this.longestLine) this.finish({ outcome: "oversized" });
  }

  private answer(observation: Observation): void {
    if (endsGuest(observation)) return this.finish(observation);
    const asked = this.pending.shift();
    if (!asked) return this.finish({ outcome: "crashed" });
    asked.resolve(observation);
    if (!this.started) {
      this.started = true;
      this.renewBudget();
    }
  }

  private async poll(): Promise<void> {
    if (this.pending.length === 0 || this.polling || this.process.pid === undefined) return;
    const { budget } = this;
    this.polling = true;
    const breach = budget.charge(await usageOf(this.process.pid));
    this.polling = false;
    if (breach && budget === this.budget && this.pending.length > 0) this.finish({ outcome: breach });
  }

  private finish(observation: Observation): void {
    if (this.ending) return;
    const cause = this.stderr.trim().split("\n")[0] || observation.outcome;
    this.ending = this.started ? observation : new GuestFault(`A guest could not start: ${cause}`);
    clearInterval(this.watchdog);
    this.process.kill();
    for (const asked of this.pending.splice(0)) settle(asked, this.ending);
  }
}

function settle({ resolve, reject }: Pending, ending: Observation | GuestFault): void {
  if (ending instanceof GuestFault) reject(ending);
  else resolve(ending);
}
