import { nextTick } from "node:process";
import { setImmediate as afterPendingInput } from "node:timers/promises";
import type { Limits } from "../assignment/limits";
import { Budget, POLL_SECONDS } from "./budget";
import type { Death, GuestProcess } from "./guest-process";
import { endsGuest, longestObservation, type Observation, type Request } from "./protocol";
import { readObservation } from "./read-observation";
import type { Usage } from "./usage";

/** A guest that could not start, or was killed by somebody else: our fault or the machine's. */
export class GuestFault extends Error {}

interface Pending {
  resolve: (observation: Observation) => void;
  reject: (fault: GuestFault) => void;
}

const STARTUP_LIMITS = { cpuSeconds: 30, wallSeconds: 60 };

/** One process that runs one student's code. Requests are pipelined, and answered in order. */
export class Guest {
  private readonly pending: Pending[] = [];
  private readonly watchdog: NodeJS.Timeout;
  private readonly longestLine: number;
  private outgoing = "";
  private incoming = "";
  private chunksReceived = 0;
  private started = false;
  private budget: Budget;
  private polling = false;
  private lastAsked: Promise<unknown> = Promise.resolve();
  /** Whether it must not serve another check. */
  isDirty = false;
  /** Why it has ended. Every later request gets this answer. */
  ending?: Observation | GuestFault;

  constructor(
    private readonly process: GuestProcess,
    install: Request,
    private readonly limits: Limits,
  ) {
    this.longestLine = longestObservation(limits.outputKB * 1024);
    this.budget = new Budget({ ...limits, ...STARTUP_LIMITS });
    process.listen((text) => this.receive(text));
    void this.process.died.then((death) => this.finish(this.endingFor(death)));
    this.watchdog = setInterval(() => void this.poll(), POLL_SECONDS * 1000).unref();
    void this.ask(install).catch(() => undefined);
  }

  /** Requests made in one turn of the event loop travel as one batch. */
  ask(request: Request): Promise<Observation> {
    const answer = new Promise<Observation>((resolve, reject) => {
      if (this.ending) return settle({ resolve, reject }, this.ending);
      this.pending.push({ resolve, reject });
      if (request.op === "exchange") this.budget.refundExchange(request.message.length);
      if (this.outgoing === "") nextTick(() => this.flush());
      this.outgoing += `${JSON.stringify(request)}\n`;
    });
    this.lastAsked = answer;
    return answer;
  }

  /** Resolves when every request so far has its answer. */
  async idle(): Promise<void> {
    await this.lastAsked.catch(() => undefined);
  }

  /** With `cpuSeconds`, that replaces the usual limit. */
  renewBudget(cpuSeconds = this.limits.cpuSeconds): void {
    if (!this.started) return;
    this.budget = new Budget({ ...this.limits, cpuSeconds });
    this.watchdog.refresh();
  }

  async end(): Promise<void> {
    this.finish({ outcome: "crashed" });
    await this.process.died;
  }

  private flush(): void {
    if (!this.ending) this.process.write(this.outgoing);
    this.outgoing = "";
  }

  private receive(text: string): void {
    this.chunksReceived++;
    let start = 0;
    for (let end = text.indexOf("\n"); end >= 0 && !this.ending; end = text.indexOf("\n", start)) {
      this.answer(this.incoming + text.slice(start, end));
      this.incoming = "";
      start = end + 1;
    }
    if (this.ending) return;
    this.incoming += text.slice(start);
    if (this.incoming.length > this.longestLine) this.finish({ outcome: "result-too-large" });
  }

  private answer(line: string): void {
    const asked = this.pending.shift();
    if (!asked) return this.finish({ outcome: "crashed" });
    const observation = readObservation(line);
    if (observation.demo?.seconds) this.budget.refund(observation.demo.seconds);
    this.isDirty ||= observation.isDirty === true;
    asked.resolve(observation);
    if (endsGuest(observation)) return this.finish({ ...observation, results: undefined });
    if (!this.started) {
      this.started = true;
      this.renewBudget();
    }
  }

  private async poll(): Promise<void> {
    if (this.pending.length === 0 || this.polling) return;
    const { budget } = this;
    this.polling = true;
    const exceeded = budget.charge(await this.usage());
    this.polling = false;
    if (exceeded && budget === this.budget && this.pending.length > 0) this.finish({ outcome: exceeded });
  }

  /** A guest that has answered sleeps until this process reads the answer, which must not count against the student. */
  private async usage(): Promise<Usage | undefined> {
    const { chunksReceived } = this;
    const first = await this.process.usage();
    if (first?.runnable) return first;
    await afterPendingInput();
    const second = await this.process.usage();
    return second && this.chunksReceived > chunksReceived ? { ...second, runnable: true } : second;
  }

  private endingFor({ cause, detail }: Death): Observation | GuestFault {
    if (!this.started)
      return new GuestFault(`A guest could not start: ${detail}. \`grade doctor\` may say why.`);
    if (cause === "killed") return new GuestFault(`A guest was killed from outside: ${detail}`);
    return { outcome: cause === "out-of-memory" ? cause : "crashed" };
  }

  private finish(ending: Observation | GuestFault): void {
    if (this.ending) return;
    const isEarly = !this.started && !(ending instanceof GuestFault);
    this.ending = isEarly ? new GuestFault(`A guest could not start: ${ending.outcome}`) : ending;
    clearInterval(this.watchdog);
    this.process.kill();
    for (const asked of this.pending.splice(0)) settle(asked, this.ending);
  }
}

function settle({ resolve, reject }: Pending, ending: Observation | GuestFault): void {
  if (ending instanceof GuestFault) reject(ending);
  else resolve(ending);
}
