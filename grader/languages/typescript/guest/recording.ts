import type { Observation, Watch } from "../../../sandbox/protocol";

const PREVIEW_LENGTH = 1000;

/** What one call prints, and where it pauses. */
export class Recording {
  pauseCount = 0;
  private printed = "";
  private readonly pauses: [number, number][] = [];
  private readonly room: number;
  private overflowed = false;

  constructor(
    readonly watch: Watch,
    outputLimit: number,
  ) {
    this.room = watch.output ? outputLimit : PREVIEW_LENGTH;
  }

  /** Once nothing more is kept, nothing more need be formatted. */
  get isFull(): boolean {
    return this.overflowed;
  }

  print(text: string): void {
    if (this.overflowed) return;
    this.printed += text;
    if (this.printed.length <= this.room) return;
    this.overflowed = true;
    this.printed = `${this.printed.slice(0, PREVIEW_LENGTH)}… [the rest is cut]`;
  }

  pause(milliseconds: number): void {
    this.pauseCount++;
    if (this.watch.output) this.pauses.push([this.printed.length, milliseconds]);
  }

  summary(): Pick<Observation, "printed" | "pauseCount" | "pauses"> {
    return {
      printed: this.printed || undefined,
      pauseCount: this.pauseCount || undefined,
      pauses: this.watch.pauses && !this.overflowed ? this.pauses : undefined,
    };
  }
}
