import pLimit from "p-limit";
import type { Assignment } from "../assignment/assignment";
import type { Program } from "../languages/language";
import type { Confinement } from "../sandbox/confine";
import { Guest } from "../sandbox/guest";
import { GuestProcess } from "../sandbox/guest-process";
import type { Observation, Request } from "../sandbox/protocol";
import { type Connection, GuestSession } from "./guest-session";
import { findEndlessStatement, type LoadHistory, type StuckLoad } from "./load-failures";
import type { Session } from "./session";

/** What every program of one run is run with. */
export interface RunSettings {
  assignment: Assignment;
  confinement: Confinement;
}

/** The part of a check's time limit that a batched guest gets, before the check is run again call by call. */
const BATCHED_SHARE = 0.2;
/** These end a batch without saying at which of its calls. */
const BATCH_ENDINGS: Observation["outcome"][] = ["timed-out", "out-of-memory", "crashed", "result-too-large"];

/**
 * Runs one program's checks in a guest, and replaces the guest when a check ends it.
 *
 * At first the guest answers a whole batch of calls at once. If it hits a limit that way, we cannot tell which
 * call was at fault. That check is then run again with one answer for each call, as are all later ones.
 */
export class ProgramRunner implements Connection {
  readonly assignment: Assignment;
  isBatched = true;
  readonly history: LoadHistory = { loaded: new Set(), failedLoads: new Map(), endlessStatements: [] };
  /** Notes for the result, and what the sandbox refused, each in the order in which they were first seen. */
  readonly notes = new Set<string>();
  readonly refused = new Set<string>();
  /** Modules that hit a limit while loading, but not in a demo. */
  private readonly searched = new Set<string>();
  private readonly queue = pLimit(1);
  private batchedShare = BATCHED_SHARE;
  private guest?: Guest;

  constructor(
    readonly program: Program,
    private readonly settings: RunSettings,
  ) {
    this.assignment = settings.assignment;
  }

  /** Sessions take turns, since several students' checks may need the reference at once. `work` may run more than once. */
  inSession<T>(seed: number, work: (session: Session) => Promise<T>): Promise<T> {
    return this.queue(async () => {
      for (;;) {
        const result = work(await this.newSession(seed));
        await result.catch(() => undefined);
        // Calls that the check left unanswered must not be charged to the next one.
        await this.guest?.idle();
        if (!(await this.prepareRetry())) return result;
      }
    });
  }

  /** A session that is never run again, as when somebody is watching. So it gets the whole time limit at once. */
  openSession(seed: number): Promise<Session> {
    this.batchedShare = 1;
    return this.newSession(seed);
  }

  renewBudget(cpuSeconds?: number): void {
    this.guest?.renewBudget(cpuSeconds);
  }

  async ask(request: Request): Promise<Observation> {
    this.guest ??= this.startGuest();
    const observed = await this.guest.ask(request);
    for (const name of observed.refused ?? []) this.refused.add(name);
    return observed;
  }

  async experiment<T>(seed: number, work: (session: Session) => Promise<T>): Promise<T | undefined> {
    await this.guest?.idle();
    if (this.wasBatchCutShort()) return undefined;
    const before = { stuck: this.history.stuck, failedLoads: new Map(this.history.failedLoads) };
    try {
      return await work(await this.newSession(seed));
    } finally {
      // A limit that an experiment hits must not count against any check.
      await this.guest?.idle();
      if (this.guest?.ending) await this.end();
      Object.assign(this.history, before);
    }
  }

  async recover(): Promise<boolean> {
    if (this.wasBatchCutShort()) return false;
    await this.end();
    return true;
  }

  async stopBatching(): Promise<void> {
    if (this.isBatched) await this.end();
    this.isBatched = false;
  }

  /** Ends the guest. A later session starts a new one. */
  async end(): Promise<void> {
    const { guest } = this;
    this.guest = undefined;
    await guest?.end();
  }

  /** Whether the session that has just ended must be run again, because the next run will get further. */
  private async prepareRetry(): Promise<boolean> {
    const { stuck } = this.history;
    this.history.stuck = undefined;
    if (this.wasBatchCutShort()) this.isBatched = false;
    else if (!stuck || !(await this.skipEndlessDemo(stuck))) return false;
    this.history.failedLoads.clear();
    return true;
  }

  private wasBatchCutShort(): boolean {
    const ending = this.guest?.ending;
    if (!this.isBatched || !ending || ending instanceof Error) return false;
    return BATCH_ENDINGS.includes(ending.outcome);
  }

  /** Whether a statement of a demo hit the limit. Later loads then stop before it. */
  private async skipEndlessDemo(stuck: StuckLoad): Promise<boolean> {
    if (!this.program.hasDemo || this.searched.has(stuck.module)) return false;
    await this.end();
    const { endlessStatements } = this.history;
    const statement = await findEndlessStatement((request) => this.ask(request), stuck, endlessStatements);
    if (statement) endlessStatements.push(statement);
    else if (this.guest?.ending) this.searched.add(stuck.module);
    return statement !== undefined;
  }

  private async newSession(seed: number): Promise<Session> {
    if (this.guest?.ending ?? this.guest?.isDirty) await this.end();
    this.renewBudget();
    return new GuestSession(this, seed);
  }

  private startGuest(): Guest {
    const { limits: full, pause } = this.assignment;
    const share = this.isBatched ? this.batchedShare : 1;
    const limits = { ...full, cpuSeconds: full.cpuSeconds * share, wallSeconds: full.wallSeconds * share };
    const install: Request = {
      op: "install",
      code: this.program.code,
      outputLimit: limits.outputKB * 1024,
      pause,
      isBatched: this.isBatched,
    };
    const process = new GuestProcess(this.program.launch(limits), this.settings.confinement, full);
    return new Guest(process, install, limits);
  }
}
