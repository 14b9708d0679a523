/** A top level that pauses, reads or prints this often, or waits this long, is in its main loop: it has declared all that it will. */
const TOP_LEVEL_LOOP = { pauses: 20, milliseconds: 20_000, actions: 2000 };

/** What a module's top level has done so far, and what follows from it. */
export class Loading {
  /** It has begun the program itself. How that ends is for the check of `main` to judge, not for every check. */
  hasBegunProgram = false;
  private pauses = 0;
  private actions = 0;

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
  excuses(stack: string, required: readonly string[]): boolean {
    return (
      this.hasBegunProgram || required.some((name) => new RegExp(`^ +at (\\S+\\.)?${name} `, "m").test(stack))
    );
  }
}
