/** A sequential reader of standard input or of a file. */
export class Input {
  private position = 0;

  /**
   * `onEnd` is called for each read at the end of the input. If it `waitsUntilIdle`, listeners get no input while
   * the program has other work, so that "press any key to quit" does not end an animation.
   */
  constructor(
    private readonly bytes: Buffer,
    private readonly onEnd: () => void = () => undefined,
    readonly waitsUntilIdle = false,
  ) {}

  /** Includes the line ending. As at a terminal, a read takes one line, so several readers can share the input. */
  line(maxBytes = Infinity): Buffer | undefined {
    const newline = this.bytes.indexOf("\n", this.position);
    const end = newline < 0 ? this.bytes.length : newline + 1;
    return this.take(Math.min(maxBytes, end - this.position));
  }

  /** Without the line ending. */
  textLine(): string | undefined {
    const line = this.line()?.toString();
    return line?.replace(/\r?\n$/, "");
  }

  /** One character, as a terminal in raw mode gives it. */
  key(): Buffer | undefined {
    const [character = " "] = this.bytes.toString("utf8", this.position, this.position + 4);
    const taken = this.take(Buffer.byteLength(character));
    return character === "\n" ? Buffer.from("\r") : taken;
  }

  skipRest(): void {
    this.position = this.bytes.length;
  }

  take(maxBytes: number): Buffer | undefined {
    if (this.position >= this.bytes.length) {
      this.onEnd();
      return undefined;
    }
    const taken = Buffer.from(this.bytes.subarray(this.position, this.position + maxBytes));
    this.position += taken.length;
    return taken;
  }

  /** Reads twice, as Node does: the second read finds the end. */
  rest(): Buffer {
    return Buffer.concat([this.take(Infinity), this.take(Infinity)].filter((part) => part !== undefined));
  }
}
