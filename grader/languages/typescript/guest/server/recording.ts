import type { Observation } from "../../../../sandbox/protocol";

const PREVIEW_LENGTH = 1000;

/** What one call prints, and where it pauses. */
export class Recording {
  pauseCount = 0;
  printed = "";
  /** True once further output is dropped. */
  isFull = false;
  private pauses?: [number, number][];

  /** Without an `outputLimit`, output is not judged and only its start is kept. */
  constructor(
    readonly outputLimit?: number,
    readonly lastPause?: number,
  ) {}

  print(text: string): void {
    if (this.isFull) return;
    this.printed += text;
    if (this.printed.length <= (this.outputLimit ?? PREVIEW_LENGTH)) return;
    this.isFull = true;
    this.printed = `${this.printed.slice(0, PREVIEW_LENGTH)}… [the rest is cut]`;
  }

  pause(milliseconds: number): void {
    this.pauseCount++;
    if (!this.outputLimit || !this.lastPause) return;
    this.pauses ??= [];
    this.pauses.push([this.printed.length, milliseconds]);
  }

  summary(): Pick<Observation, "printed" | "pauseCount" | "pauses"> {
    return {
      printed: this.printed || undefined,
      pauseCount: this.pauseCount || undefined,
      pauses: this.pauses,
    };
  }
}
