import { readSync, writeFileSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import type { Request } from "../../../../sandbox/protocol";

export type RequestOf<Op> = Extract<Request, { op: Op }>;

// Reads and writes block. The guest never returns to Node's event loop, so no student code can run between calls.

const chunk = new ArrayBuffer(256 * 1024);
const decoder = new StringDecoder();
let unsent = "";
/** Complete lines, in reverse order. */
let unread: string[] = [];
let unfinished = "";

/** Ends the guest. `process.exit` would first run handlers, which a student might have added. */
export const quit = (Reflect.get(process, "reallyExit") as (status: number) => never).bind(process, 0);

/** Quits if the judge has closed the channel. */
export function readLine(): string {
  while (unread.length === 0) {
    flush();
    const size = readSync(0, new Uint8Array(chunk), 0, chunk.byteLength, null);
    if (size === 0) quit();
    const lines = decoder.write(new Uint8Array(chunk, 0, size)).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    unread = lines.reverse();
  }
  return unread.pop()!;
}

/** The line is buffered until `flush`, or until `readLine` has to wait. */
export function writeLine(line: string): void {
  unsent += `${line}\n`;
}

export function flush(): void {
  // Unlike `writeSync`, this keeps writing until everything is sent.
  if (unsent) writeFileSync(1, unsent);
  unsent = "";
}
