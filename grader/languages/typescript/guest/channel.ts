import { readSync, writeFileSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";

// Blocking reads and writes: the guest never returns to the event loop, so nothing that a student leaves
// behind can run between calls. It keeps text, not Buffers, whose methods every guest would have to compile.

const chunk = new Uint8Array(256 * 1024);
const decoder = new StringDecoder();
let unsent = "";
let unread = "";

/** The next line, or undefined when the judge has gone. */
export function readLine(): string | undefined {
  for (;;) {
    const end = unread.indexOf("\n");
    if (end >= 0) {
      const line = unread.slice(0, end);
      unread = unread.slice(end + 1);
      return line;
    }
    flush();
    const size = readSync(0, chunk, 0, chunk.length, null);
    if (size === 0) return undefined;
    unread += decoder.write(chunk.subarray(0, size));
  }
}

/** It is sent by `flush`, or before the next wait for input. */
export function writeLine(line: string): void {
  unsent += `${line}\n`;
}

export function flush(): void {
  if (unsent) writeFileSync(1, unsent);
  unsent = "";
}
