import { readSync, writeSync } from "node:fs";

// Blocking reads and writes: the guest never returns to the event loop, so nothing that a student leaves
// behind can run between calls.

const chunk = Buffer.allocUnsafeSlow(256 * 1024);
let unsent = "";
let unread: Buffer = Buffer.alloc(0);

/** The next line, or undefined when the judge has gone. */
export function readLine(): string | undefined {
  for (;;) {
    const end = unread.indexOf(10);
    if (end >= 0) {
      const line = unread.toString("utf8", 0, end);
      unread = unread.subarray(end + 1);
      return line;
    }
    flush();
    const size = readSync(0, chunk);
    if (size === 0) return undefined;
    unread = Buffer.concat([unread, chunk.subarray(0, size)]);
  }
}

/** It is sent by `flush`, or before the next wait for input. */
export function writeLine(line: string): void {
  unsent += `${line}\n`;
}

export function flush(): void {
  const bytes = Buffer.from(unsent);
  unsent = "";
  for (let written = 0; written < bytes.length;) written += writeSync(1, bytes, written);
}
