/** Provided with the assignment. Leave it as it is: grading uses its own copy. */
export class Utility {
  /** A random whole number from 0 to n - 1. */
  static randomInt(n: number): number {
    return Math.floor(Math.random() * n);
  }

  /** Waits. Nothing else runs meanwhile. */
  static pause(milliseconds: number): void {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
  }
}
