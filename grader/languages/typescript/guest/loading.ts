import type { Demo, Frame, Request } from "../../../sandbox/protocol";

/** A top level that pauses, reads or prints this often, or waits this long, is in its main loop: it has declared all that it will. */
const TOP_LEVEL_LOOP = { pauses: 20, milliseconds: 20_000, actions: 2000 };
/** A demo that takes less is not worth a word to the judge. */
const NOTABLE_SECONDS = 0.01;

/** Thrown to end a demo. */
export const END_OF_DEMO = Symbol("the end of the demo");

// Taken before lockdown.
const cpuUsage = process.cpuUsage.bind(process);

/** What a module's top level has done so far, and what follows from it. */
export class Loading {
  /** It has begun the program itself. How that ends is for the check of `main` to judge, not for every check. */
  hasBegunProgram = false;
  private pauses = 0;
  private actions = 0;
  private demoBegan?: NodeJS.CpuUsage;
  private demoEnded?: Pick<Demo, "at" | "ending">;

  constructor(readonly request: Extract<Request, { op: "load" }>) {}

  /** For what a program does, and a mere module does not. False where it is time to stop. */
  act(): boolean {
    this.hasBegunProgram = true;
    return ++this.actions < TOP_LEVEL_LOOP.actions;
  }

  /** `hang` is the first answer to a loop: one that awaits its pause then stops, and leaves its promise queue usable. */
  pause(): "go on" | "hang" | "stop" {
    this.hasBegunProgram = true;
    if (++this.pauses < TOP_LEVEL_LOOP.pauses) return "go on";
    return this.pauses === TOP_LEVEL_LOOP.pauses ? "hang" : "stop";
  }

  hasWaitedTooLong(milliseconds: number): boolean {
    return milliseconds > TOP_LEVEL_LOOP.milliseconds;
  }

  /** A trial call of a faulty method costs that method's checks, in which it will throw again. */
  excuses(error: unknown, required: readonly string[]): boolean {
    const stack = String((Object(error) as Error).stack);
    return (
      this.hasBegunProgram || required.some((name) => new RegExp(`^ +at (\\S+\\.)?${name} `, "m").test(stack))
    );
  }

  /** As a statement of a demo begins. Throws where the judge has found that it hits a limit. */
  step(at: Frame): void {
    this.demoBegan ??= cpuUsage();
    const isHere = ({ file, line, column }: Frame): boolean =>
      file === at.file && line === at.line && column === at.column;
    if (!this.request.stopsAt?.some(isHere)) return;
    this.endDemo(at, "stopped");
    throw END_OF_DEMO as unknown;
  }

  /** Only the first ending is told. False if this is not the first. */
  endDemo(at: Frame, ending: Demo["ending"]): boolean {
    const isFirst = this.demoEnded === undefined;
    this.demoEnded ??= { at, ending };
    return isFirst;
  }

  /** A script that fails for want of input is doing nothing worth a note. */
  demoReport(hasLackedInput: boolean): Demo | undefined {
    if (!this.demoBegan) return undefined;
    const { user, system } = cpuUsage(this.demoBegan);
    const seconds = (user + system) / 1e6;
    const ended = hasLackedInput ? undefined : this.demoEnded;
    return ended || seconds > NOTABLE_SECONDS ? { ...ended, seconds } : undefined;
  }
}
