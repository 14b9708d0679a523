import type { Assignment } from "../assignment/assignment";
import type { Limits } from "../assignment/limits";
import type { Program } from "../languages/language";
import { Guest } from "../sandbox/guest";
import type { Observation, Request } from "../sandbox/protocol";
import type { Runtimes } from "../sandbox/runtimes";
import type { Session } from "./session";
import { findEndlessStatement } from "./endless-demo";
import { type Channel, GuestSession, type LoadHistory, type StuckLoad } from "./guest-session";

/** The share of a check's time after which a hurried guest is stopped, and the check begun again. */
const BATCHED_SHARE = 0.2;
/** These cut a batch short without saying at which of its calls. */
const UNPLACED: Observation["outcome"][] = ["timed-out", "out-of-memory", "crashed", "result-too-large"];

/**
 * One program under examination. One guest serves all its checks, and is replaced if a check ends it.
 *
 * At first the guest hurries: it answers a whole batch of calls at once. If it hits a limit so, nobody knows
 * which call is to blame. That check is then run again with an answer to each call, as are all after it.
 */
export class ProgramRunner implements Channel {
  isBatched = true;
  readonly history: LoadHistory = { loaded: new Set(), failedLoads: new Map(), endless: [] };
  /** What happened as it ran, and what the sandbox refused it, in the order in which they were first seen. */
  readonly notes = new Set<string>();
  readonly refused = new Set<string>();
  /** Modules that hit a limit while loading, but not in a demo. */
  private readonly searched = new Set<string>();
  private batchedShare = BATCHED_SHARE;
  private guest?: Guest;
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly program: Program,
    readonly assignment: Assignment,
    private readonly runtimes: Runtimes,
  ) {}

  /** `work` may run more than once. */
  async inSession<T>(seed: number, work: (session: Session) => Promise<T>): Promise<T> {
    const outcome = work(await this.newSession(seed));
    await outcome.catch(() => undefined);
    // Calls that the check left unanswered must not be charged to the next.
    await this.guest?.idle();

    const { stuck } = this.history;
    this.history.stuck = undefined;
    if (this.isCulpritUnknown()) this.isBatched = false;
    else if (!stuck || !(await this.stopsEndlessDemo(stuck))) return outcome;
    this.history.failedLoads.clear();
    return this.inSession(seed, work);
  }

  /** For a program that several students' checks may want at once. */
  inTurn<T>(seed: number, work: (session: Session) => Promise<T>): Promise<T> {
    return this.queue(() => this.inSession(seed, work));
  }

  endInTurn(): Promise<void> {
    return this.queue(() => this.end());
  }

  /** For a program that somebody watches. What was shown cannot be begun again, so it gets its whole limit at once. */
  openSession(seed: number): Promise<Session> {
    this.batchedShare = 1;
    return this.newSession(seed);
  }

  renewBudget(): void {
    this.guest?.renewBudget();
  }

  async ask(request: Request, cachedLines?: readonly string[]): Promise<Observation> {
    const observed = await (this.guest ??= this.startGuest()).ask(request, cachedLines);
    if (!observed.refused && !observed.readClosedInput) return observed;
    for (const name of observed.refused ?? []) this.refused.add(name);
    // Without its line, it cannot become a familiar answer, which a classmate's examinee would not read.
    return { ...observed, line: undefined };
  }

  note(text: string): void {
    this.notes.add(text);
  }

  async experiment<T>(seed: number, work: (session: Session) => Promise<T>): Promise<T | undefined> {
    await this.guest?.idle();
    if (this.isCulpritUnknown()) return undefined;
    const history = { stuck: this.history.stuck, failedLoads: new Map(this.history.failedLoads) };
    try {
      return await work(await this.newSession(seed));
    } finally {
      // A limit that an experiment hits must not count against any check.
      await this.guest?.idle();
      if (this.guest?.ending) await this.end();
      Object.assign(this.history, history);
    }
  }

  async recover(): Promise<boolean> {
    if (this.isCulpritUnknown()) return false;
    await this.end();
    return true;
  }

  async end(): Promise<void> {
    const { guest } = this;
    this.guest = undefined;
    await guest?.end();
  }

  private isCulpritUnknown(): boolean {
    const ending = this.guest?.ending;
    return this.isBatched && ending !== undefined && "outcome" in ending && UNPLACED.includes(ending.outcome);
  }

  /** Whether a statement of a demo was to blame. Later loads then stop before it. */
  private async stopsEndlessDemo(stuck: StuckLoad): Promise<boolean> {
    if (!this.program.hasDemo || this.searched.has(stuck.module)) return false;
    await this.end();
    const statement = await findEndlessStatement(this, stuck);
    if (statement) this.history.endless.push(statement);
    else if (this.guest?.ending) this.searched.add(stuck.module);
    return statement !== undefined;
  }

  private queue<T>(turn: () => Promise<T>): Promise<T> {
    const outcome = this.lastTurn.then(turn);
    this.lastTurn = outcome.catch(() => undefined);
    return outcome;
  }

  private async newSession(seed: number): Promise<Session> {
    if (this.guest?.ending ?? this.guest?.isDirty) await this.end();
    this.renewBudget();
    return new GuestSession(this, seed);
  }

  private startGuest(): Guest {
    const { limits: full, pause } = this.assignment;
    const share = this.isBatched ? this.batchedShare : 1;
    const limits: Limits = {
      ...full,
      cpuSeconds: full.cpuSeconds * share,
      wallSeconds: full.wallSeconds * share,
    };
    const install: Request = {
      op: "install",
      code: this.program.code,
      outputLimit: limits.outputKB * 1024,
      pause,
      isBatched: this.isBatched,
    };
    return new Guest(this.runtimes.take(this.program.launch(limits)), install, limits);
  }
}
