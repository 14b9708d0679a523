import type { Limits } from "../assignment/limits";
import type { Usage } from "./usage";

export type ExceededLimit = "timed-out" | "out-of-memory";

export const POLL_SECONDS = 0.1;

/** Several times what one takes on an idle machine. */
const EXCHANGE_SECONDS = 0.0005;
/** For each character of the message, since the guest must copy its values and search them for changes. */
const CHARACTER_SECONDS = 3e-7;
/** A test may have this many for each second of its limit, so that an endless loop of calls ends too. */
const EXCHANGES_PER_SECOND = 40_000;

/**
 * Tracks one check's time and memory, from a reading taken every POLL_SECONDS while the guest has work.
 * Processor time counts from the first reading, so a quick check is never measured. Wall-clock time counts
 * only while the guest sleeps, because waiting for a core on a busy machine is not the student's fault.
 */
export class Budget {
  private first?: Usage;
  private last?: Usage;
  private secondsAsleep = 0;
  private refunded = 0;
  private exchanges = 0;

  constructor(private readonly limits: Limits) {}

  /** Excludes processor time that the check did not use itself. One refund is at most the limit. */
  refund(seconds: number): void {
    this.refunded += Math.min(seconds, this.limits.cpuSeconds);
  }

  /** Excludes our own work on one of a test's calls, or of the guest's callbacks. */
  refundExchange(characters: number): void {
    this.exchanges++;
    this.refunded += EXCHANGE_SECONDS + characters * CHARACTER_SECONDS;
  }

  /** Records one reading, which is undefined if the process could not be measured. */
  charge(usage: Usage | undefined): ExceededLimit | undefined {
    const { cpuSeconds, wallSeconds, memoryMB } = this.limits;
    const hasUsedCpu = usage !== undefined && usage.cpuSeconds !== this.last?.cpuSeconds;
    const isAwake = usage?.runnable ?? hasUsedCpu;
    if (!isAwake) this.secondsAsleep += POLL_SECONDS;
    if (this.secondsAsleep > wallSeconds || this.exchanges > cpuSeconds * EXCHANGES_PER_SECOND)
      return "timed-out";
    if (!usage) return undefined;

    this.first ??= usage;
    this.last = usage;
    if (usage.memoryMB > memoryMB) return "out-of-memory";
    const secondsUsed = usage.cpuSeconds - this.first.cpuSeconds - this.refunded;
    if (secondsUsed <= cpuSeconds) return undefined;
    // A heap that is nearly full spends its time collecting garbage, so either limit may come first.
    return usage.memoryMB > memoryMB * 0.6 ? "out-of-memory" : "timed-out";
  }
}
