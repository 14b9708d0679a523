import { readSync, writeFileSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";

// Blocking reads and writes: the guest never returns to the event loop, so nothing that a student leaves
// behind can run between calls. Buffer's methods are avoided, since every guest would have to compile them.

const chunk = new ArrayBuffer(256 * 1024);
const decoder = new StringDecoder();
let unsent = "";
/** Whole lines, with the next one last. */
let unread: string[] = [];
let unfinished = "";

/** The next line, or undefined when the judge has gone. */
export function readLine(): string | undefined {
  while (unread.length === 0) {
    flush();
    const size = readSync(0, new Uint8Array(chunk), 0, chunk.byteLength, null);
    if (size === 0) return undefined;
    const lines = decoder.write(new Uint8Array(chunk, 0, size)).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    unread = lines.reverse();
  }
  return unread.pop();
}

/** It is sent by `flush`, or before the next wait for input. */
export function writeLine(line: string): void {
  unsent += `${line}\n`;
}

export function flush(): void {
  // Unlike `writeSync`, it goes on until all is written.
  if (unsent) writeFileSync(1, unsent);
  unsent = "";
}
