import type { Demo, Frame, Observation, Request } from "../../../sandbox/protocol";
import type { Program } from "./program";
import { DONE } from "./replies";

/** A top level that pauses, reads or prints this often, or waits this long, is in its main loop: it has declared all that it will. */
const TOP_LEVEL_LOOP = { pauses: 20, milliseconds: 20_000, actions: 2000 };
/** A demo that takes less is not worth a word to the judge. */
const NOTABLE_SECONDS = 0.01;
/** Thrown to end a demo. */
const END_OF_DEMO: unknown = Symbol("the end of the demo");

// Taken before lockdown.
const cpuUsage = process.cpuUsage.bind(process);

export interface LoadingHost {
  readonly required: readonly string[];
  hasLackedInput(): boolean;
  /** Answers, and serves from where the program stands. Returns only if it has paused and is resumed. */
  serve(observation: Observation): void;
}

/** Runs a module's top level, and decides what follows from all that it does there. */
export class Loading {
  isOver = false;
  /** It has begun the program itself. How that ends is for the check of `main` to judge, not for every check. */
  hasBegunProgram = false;
  private pauses = 0;
  private actions = 0;
  private demoBegan?: NodeJS.CpuUsage;
  /** Only the first ending is told. */
  private demoEnded?: Pick<Demo, "at" | "ending">;

  constructor(
    private readonly request: Extract<Request, { op: "load" }>,
    private readonly program: Program,
    private readonly host: LoadingHost,
  ) {}

  run(): Observation {
    try {
      this.program.loader.loadModule(this.request.module);
      this.program.realm.runJobs();
    } catch (error) {
      if (!this.endDemo("threw") && !this.excuses(error)) {
        this.end();
        throw error;
      }
    }
    return this.end();
  }

  /** Never returns: the module counts as loaded, and is served from where it stands. */
  stop(): void {
    this.endDemo("stopped");
    this.program.loader.abandon();
    this.host.serve(this.end());
  }

  /** For what a program does, and a mere module does not. */
  act(): void {
    this.hasBegunProgram = true;
    if (++this.actions >= TOP_LEVEL_LOOP.actions) this.stop();
  }

  /** True where the pause should hang: a loop that awaits it then stops, and leaves its promise queue usable. */
  pause(): boolean {
    this.hasBegunProgram = true;
    if (++this.pauses > TOP_LEVEL_LOOP.pauses) this.stop();
    return this.pauses === TOP_LEVEL_LOOP.pauses;
  }

  waited(milliseconds: number): void {
    if (milliseconds > TOP_LEVEL_LOOP.milliseconds) this.stop();
  }

  /** As a statement of a demo begins. */
  step(at: Frame): void {
    const { stopsAt = [], isStepwise } = this.request;
    this.demoBegan ??= cpuUsage();
    if (
      stopsAt.some(({ file, line, column }) => file === at.file && line === at.line && column === at.column)
    ) {
      this.endDemo("stopped");
      throw END_OF_DEMO;
    }
    if (!isStepwise) return;
    // What the statement before has left to do is that statement's doing.
    this.program.realm.runJobs();
    this.host.serve({ outcome: "paused", demo: { at } });
  }

  /** True where the exit is ignored, and false where it fails the checks. Otherwise it does not return. */
  exit(): boolean {
    // A script that gives up for want of input may yet declare a required method below.
    if (this.hasBegunProgram && this.program.loader.hasUnreached(this.host.required)) {
      this.act();
      return true;
    }
    const isFirstEnding = this.demoEnded === undefined;
    const isInDemo = this.endDemo("exited");
    // Throwing leaves the stack and the promise queue usable. A demo that catches that is left where it stands.
    if (isInDemo && isFirstEnding) throw END_OF_DEMO;
    if (isInDemo || this.hasBegunProgram) this.stop();
    return false;
  }

  /** False where no demo has begun. */
  endDemo(ending: Demo["ending"]): boolean {
    const at = this.program.loader.demoAt(this.request.module);
    if (at) this.demoEnded ??= { at, ending };
    return at !== undefined;
  }

  /** A trial call of a faulty method costs that method's checks, in which it will throw again. */
  private excuses(error: unknown): boolean {
    const stack = String((Object(error) as Error).stack);
    const isOnStack = (name: string): boolean => new RegExp(`^ +at (\\S+\\.)?${name} `, "m").test(stack);
    return this.hasBegunProgram || this.host.required.some(isOnStack);
  }

  private end(): Observation {
    this.isOver = true;
    this.program.realm.clock.dropTasks();
    if (!this.demoBegan) return DONE;
    const { user, system } = cpuUsage(this.demoBegan);
    const seconds = (user + system) / 1e6;
    // A script that fails for want of input is doing nothing worth a note.
    const ended = this.host.hasLackedInput() ? undefined : this.demoEnded;
    return ended || seconds > NOTABLE_SECONDS ? { outcome: "returned", demo: { ...ended, seconds } } : DONE;
  }
}
