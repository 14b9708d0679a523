const BAR_WIDTH = 30;

/** A progress bar, shown only on a terminal. */
export class ProgressBar {
  private readonly isShown: boolean;

  constructor(
    private readonly stream: NodeJS.WriteStream,
    private readonly total: number,
  ) {
    this.isShown = stream.isTTY && total > 1 && process.env.TERM !== "dumb";
    this.update(0);
  }

  update(done: number): void {
    if (!this.isShown) return;
    const filled = Math.floor((done / this.total) * BAR_WIDTH);
    this.stream.write(
      `\rGrading ${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done}/${this.total}`,
    );
  }

  clear(): void {
    if (!this.isShown) return;
    this.stream.write("\r");
    this.stream.clearLine(0);
  }
}
