// One run of a test file on one program: relays between a Jest thread and a guest, until the file or the guest ends.

import path from "node:path";
import type { Bundle } from "../../languages/typescript/bundle";
import type { Channel, Observed, Session } from "../../runner/session";
import type { CollectedTest, Report, RunOrder, TestFailure } from "./messages";
import type { Death, JestThread, JestThreads } from "./threads";
import type { Scene } from "../scene";

/** A thread that neither calls the guest nor ends a test for this long is in a loop, on a value from student code. */
const SILENT_SECONDS = 20;
/** Before its first call of the guest, a thread may be starting and compiling. */
const STARTING_SECONDS = 300;

export interface FileRun {
  /** Undefined if the file did not load. */
  collected?: CollectedTest[];
  verdicts: Map<number, { failure?: TestFailure; printed: string }>;
  loadFailure?: TestFailure;
  /** Set if the run was cut short. `tests` is undefined if that happened while the file was loading. */
  ending?: { observed: Observed; tests?: number[]; printed: string; scene?: Scene };
}

export type ChooseTests = (collected: CollectedTest[]) => number[];

export async function runFile(
  { file, seed }: { file: string; seed: number },
  choose: ChooseTests,
  session: Session,
  threads: JestThreads,
): Promise<FileRun> {
  const { modules, today } = session.program.code as Bundle;
  const unavailable = Object.keys(threads.workspace.stubs)
    .filter((name) => !Object.hasOwn(modules, name))
    .map(
      (name) =>
        [name, session.program.uncompiled?.get(name)?.message ?? `The module ${name} is missing.`] as const,
    );
  const order: RunOrder = {
    file: path.join(threads.workspace.root, file),
    seed,
    startTime: today + 12 * 3600_000,
    unavailable: Object.fromEntries(unavailable),
  };
  // The guest starts while other students have the threads.
  const channel = await session.openChannel(seed);
  const run = await threads.use((thread) => new Relay(thread, channel, choose).run(order));
  if (run.ending) await session.recover();
  return run;
}

class Relay {
  private readonly result: FileRun = { verdicts: new Map() };
  private tests?: number[];
  private printed = "";
  private hasCalledGuest = false;
  private fault?: unknown;
  private watchdog?: NodeJS.Timeout;
  private isWaitingForGuest = false;

  constructor(
    private readonly thread: JestThread,
    private readonly channel: Channel,
    private readonly choose: ChooseTests,
  ) {}

  async run(order: RunOrder): Promise<FileRun> {
    this.channel.renewBudget();
    await new Promise<void>((finish) => {
      const watch = (seconds: number): void => {
        clearTimeout(this.watchdog);
        this.watchdog = setTimeout(() => {
          if (this.isWaitingForGuest) return void this.watchdog!.refresh();
          this.onLoss("timed-out", "the test file never ends");
          void this.thread.end().then(finish);
        }, seconds * 1000);
      };
      watch(STARTING_SECONDS);
      this.thread.start(order, (report) => {
        if (report.kind === "exchange" && !this.hasCalledGuest) watch(SILENT_SECONDS);
        this.watchdog!.refresh();
        if (this.handle(report)) finish();
      });
    });
    clearTimeout(this.watchdog);
    if (this.fault) throw this.fault as Error;
    return this.result;
  }

  /** Returns whether the run is over. */
  private handle(report: Report | Death): boolean {
    const { result } = this;
    switch (report.kind) {
      case "exchange":
        void this.exchange(report.message);
        return false;
      case "collected":
        result.collected = report.tests;
        this.thread.answer(result.ending ? [] : this.choose(report.tests));
        return false;
      case "enter":
        [this.tests, this.printed] = [report.tests, ""];
        this.channel.renewBudget();
        return false;
      case "verdict":
        if (!result.ending)
          result.verdicts.set(report.test, { failure: report.failure, printed: this.printed });
        return false;
      case "stop":
        this.end({ outcome: report.outcome });
        return false;
      case "done":
        if (result.ending) result.ending.scene = report.scene;
        else result.loadFailure = report.failure;
        return true;
      case "died":
        this.onLoss(/memory/.test(report.message) ? "out-of-memory" : "crashed", report.message);
        return true;
      case "fault":
        this.fault = new Error(report.message);
        return true;
    }
  }

  private async exchange(message: string): Promise<void> {
    this.hasCalledGuest = this.isWaitingForGuest = true;
    const observed = await this.channel
      .ask({ op: "exchange", message: message })
      .catch((fault: unknown): Observed => {
        this.fault = fault;
        return { outcome: "crashed" };
      });
    this.isWaitingForGuest = false;
    if (this.printed.length < 1000) this.printed += observed.printed ?? "";
    if (observed.outcome !== "returned" || observed.message === undefined) this.end(observed);
    this.thread.answer(this.result.ending ? undefined : observed.message);
  }

  private onLoss(outcome: "timed-out" | "out-of-memory" | "crashed", cause: string): void {
    if (this.hasCalledGuest) this.end({ outcome });
    else this.fault = new Error(cause);
  }

  private end(observed: Observed): void {
    this.result.ending ??= { observed, tests: this.tests, printed: this.printed };
  }
}
