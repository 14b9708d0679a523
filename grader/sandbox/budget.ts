import type { Limits } from "../assignment/limits";
import type { Usage } from "./usage";

export type Breach = "timed-out" | "out-of-memory";

export const POLL_SECONDS = 0.1;

/**
 * One check's account of time and memory, kept from a reading every POLL_SECONDS while the guest has work.
 * Processor time counts from the first reading, so a quick check is never measured at all. Time on the
 * clock counts only while the guest sleeps: waiting its turn on a busy machine is not the student's doing.
 */
export class Budget {
  private first?: Usage;
  private last?: Usage;
  private secondsAsleep = 0;
  private refunded = 0;

  constructor(private readonly limits: Limits) {}

  /** Gives back processor time that was not the check's own, up to one limit at a time. */
  refund(seconds: number): void {
    this.refunded += Math.min(seconds, this.limits.cpuSeconds);
  }

  charge(usage: Usage | undefined): Breach | undefined {
    const { cpuSeconds, wallSeconds, memoryMB } = this.limits;
    const advanced = usage !== undefined && usage.cpuSeconds !== this.last?.cpuSeconds;
    if (!(usage?.runnable ?? advanced)) this.secondsAsleep += POLL_SECONDS;
    if (this.secondsAsleep > wallSeconds) return "timed-out";
    if (!usage) return undefined;

    this.first ??= usage;
    this.last = usage;
    if (usage.memoryMB > memoryMB) return "out-of-memory";
    if (usage.cpuSeconds - this.first.cpuSeconds - this.refunded <= cpuSeconds) return undefined;
    // A heap that is nearly full spends its time collecting garbage, so either limit may come first.
    return usage.memoryMB > memoryMB * 0.6 ? "out-of-memory" : "timed-out";
  }
}
