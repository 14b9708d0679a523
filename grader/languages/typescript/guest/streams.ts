import { builtin, type Outside } from "./outside";

export type Later = (task: () => void) => void;

export function bytesOf(chunk: unknown): Buffer {
  if (typeof chunk === "string") return Buffer.from(chunk);
  if (ArrayBuffer.isView(chunk))
    return Buffer.from(new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength));
  throw new TypeError(`only a string or bytes can be written, not a value of type ${typeof chunk}`);
}

/** A stream like process.stdout, when that is no terminal. */
export function outputStream(fd: number, print: (text: string) => void, later: Later): object {
  const ignore = (): boolean => true;
  return {
    write(chunk: unknown, encoding?: unknown, done: unknown = encoding): boolean {
      print(typeof chunk === "string" ? chunk : bytesOf(chunk).toString());
      if (typeof done === "function") later(done as () => void);
      return true;
    },
    fd,
    columns: 80,
    rows: 24,
    isTTY: false,
    on: ignore,
    once: ignore,
    off: ignore,
    cork: ignore,
    uncork: ignore,
    cursorTo: ignore,
    moveCursor: ignore,
    clearLine: ignore,
    clearScreenDown: ignore,
  };
}

const RARER_METHODS =
  "assert count countReset dir group groupCollapsed groupEnd table time timeEnd timeLog".split(" ");

/** Only standard output is observed, so errors and warnings go nowhere. */
export function createConsole(outside: Outside): object {
  const log = (...args: unknown[]): void => {
    if (!outside.isPrinting) return;
    const isPlain = args.length === 1 && typeof args[0] === "string";
    outside.print(`${isPlain ? (args[0] as string) : builtin("util").format(...args)}\n`);
  };
  const ignore = (): void => undefined;

  // Node's own Console takes a while to make, so it waits for the first console.table.
  let real: Record<string, (...args: unknown[]) => void> | undefined;
  const delegate =
    (method: string) =>
    (...args: unknown[]): void => {
      real ??= new (builtin("console").Console)({
        stdout: outputStream(1, (text) => outside.print(text), ignore) as NodeJS.WriteStream,
        stderr: outputStream(2, ignore, ignore) as NodeJS.WriteStream,
        ignoreErrors: false,
      }) as unknown as NonNullable<typeof real>;
      if (outside.isPrinting) real[method](...args);
    };
  return {
    ...Object.fromEntries(RARER_METHODS.map((method) => [method, delegate(method)])),
    ...{ log, info: log, debug: log, error: ignore, warn: ignore, trace: ignore, clear: ignore },
  };
}
