/** Bytes to be read from the start: what is typed, or a file. */
export class Input {
  private position = 0;

  /**
   * `onEnd` is told of each read that finds nothing more. Input that `waitsUntilIdle` is sent to no listener
   * while the program has anything else to do, so that "press any key to quit" does not end an animation.
   */
  constructor(
    private readonly bytes: Buffer,
    private readonly onEnd: () => void = () => undefined,
    readonly waitsUntilIdle = false,
  ) {}

  /** With its line end. As at a terminal, no read takes more, so a program may use several readers. */
  line(most = Infinity): Buffer | undefined {
    const end = this.bytes.indexOf(10, this.position) + 1 || this.bytes.length;
    return this.take(Math.min(most, end - this.position));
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

  take(most: number): Buffer | undefined {
    if (this.position >= this.bytes.length) return void this.onEnd();
    const taken = Buffer.from(this.bytes.subarray(this.position, this.position + most));
    this.position += taken.length;
    return taken;
  }

  rest(): Buffer {
    return Buffer.concat([this.take(Infinity), this.take(Infinity)].filter((part) => part !== undefined));
  }
}
