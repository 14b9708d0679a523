import type { Demo, Frame, Observation } from "../../../../sandbox/protocol";
import { cpuUsage } from "../realm/node-internals";
import type { CaseIo } from "./case-io";
import type { RequestOf } from "./channel";
import type { Program } from "./program";
import { RETURNED } from "./replies";

/** A top level that reaches one of these is in its main loop, and will not declare anything more. */
const MAIN_LOOP = { pauses: 20, milliseconds: 20_000, actions: 2000 };
/** A demo's CPU time is reported only above this. */
const MIN_REPORTED_SECONDS = 0.01;
/** Thrown to end a demo. */
const END_OF_DEMO: unknown = Symbol("the end of the demo");

/** Handles a `load`: runs a module's top level, and decides what to do if it loops, throws or exits. */
export class TopLevel {
  isFinished = false;
  /** The top level has started the program itself. How that ends matters only to the check of `main`. */
  actsAsProgram = false;
  private pauses = 0;
  private actions = 0;
  private demoStart?: NodeJS.CpuUsage;
  /** Only the first ending is reported. */
  private demoEnd?: Pick<Demo, "at" | "ending">;

  constructor(
    private readonly request: RequestOf<"load">,
    private readonly program: Program,
    private readonly io: CaseIo,
    private readonly suspend: (observation: Observation) => void,
  ) {}

  run(): Observation {
    try {
      this.program.loader.loadModule(this.request.module);
      this.program.realm.runJobs();
    } catch (error) {
      const isIgnored = this.endDemo("threw") || this.actsAsProgram || this.isFromRequiredMethod(error);
      if (!isIgnored) {
        this.finish();
        throw error;
      }
    }
    return this.finish();
  }

  /** Suspends the top level for good, so this never returns. The module counts as loaded. */
  stop(): void {
    this.endDemo("stopped");
    this.program.loader.finishPendingExports();
    this.suspend(this.finish());
  }

  onProgramAction(): void {
    this.actsAsProgram = true;
    if (++this.actions >= MAIN_LOOP.actions) this.stop();
  }

  /** Returns true if the pause should hang. That stops a loop that awaits it, and keeps the promise queue usable. */
  onPause(): boolean {
    this.actsAsProgram = true;
    if (++this.pauses > MAIN_LOOP.pauses) this.stop();
    return this.pauses === MAIN_LOOP.pauses;
  }

  onClockAdvance(elapsed: number): void {
    if (elapsed > MAIN_LOOP.milliseconds) this.stop();
  }

  onDemoStatement(at: Frame): void {
    const { stopsAt = [], isStepwise } = this.request;
    this.demoStart ??= cpuUsage();
    const isHere = ({ file, line, column }: Frame): boolean =>
      file === at.file && line === at.line && column === at.column;
    if (stopsAt.some(isHere)) {
      this.endDemo("stopped");
      throw END_OF_DEMO;
    }
    if (!isStepwise) return;
    // Finish the previous statement's jobs first, so that they count against that statement.
    this.program.realm.runJobs();
    this.suspend({ outcome: "paused", demo: { at } });
  }

  /** Returns true if the exit is ignored, and false if it fails the checks. It may also throw or suspend. */
  onExit(): boolean {
    const { loader, scripts } = this.program;
    // A script that exits because it has no input may still declare a required method further down.
    if (this.actsAsProgram && loader.hasUninitialised(scripts.bundle.required)) {
      this.onProgramAction();
      return true;
    }
    const isFirstEnding = this.demoEnd === undefined;
    const isInDemo = this.endDemo("exited");
    // Throwing keeps the stack and the promise queue usable. A demo that catches the error is suspended next time.
    if (isInDemo && isFirstEnding) throw END_OF_DEMO;
    if (isInDemo || this.actsAsProgram) this.stop();
    return false;
  }

  /** Returns false if no demo has started. */
  endDemo(ending: Demo["ending"]): boolean {
    const at = this.program.loader.currentDemoStatement(this.request.module);
    if (at) this.demoEnd ??= { at, ending };
    return at !== undefined;
  }

  /** If the top level tries out a faulty method, only that method's checks should fail. It will throw again there. */
  private isFromRequiredMethod(error: unknown): boolean {
    const stack = String((Object(error) as Error).stack);
    const isOnStack = (name: string): boolean => new RegExp(`^ +at (\\S+\\.)?${name} `, "m").test(stack);
    return this.program.scripts.bundle.required.some(isOnStack);
  }

  private finish(): Observation {
    this.isFinished = true;
    this.program.realm.clock.dropTasks();
    if (!this.demoStart) return RETURNED;
    const { user, system } = cpuUsage(this.demoStart);
    const seconds = (user + system) / 1e6;
    // A script that fails only because it has no input needs no note.
    const end = this.io.readsAtEnd > 0 ? undefined : this.demoEnd;
    if (!end && seconds <= MIN_REPORTED_SECONDS) return RETURNED;
    return { outcome: "returned", demo: { ...end, seconds } };
  }
}
