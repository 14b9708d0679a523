/** Chris Doty-Humphrey's SFC32: numbers from 0 up to 1, decided by the seed. */
export class SeededRandom {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  reseed(seed: number): void {
    [this.a, this.b, this.c, this.counter] = [0, seed | 0, 0x9e3779b9 | 0, 1];
    // Neighbouring seeds give like numbers until the state is mixed.
    for (let round = 0; round < 12; round++) this.next();
  }

  readonly next = (): number => {
    const { a, b, c } = this;
    const result = (a + b + this.counter++) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  };
}
