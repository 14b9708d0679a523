import { builtin, type Outside } from "./outside";

type Later = (task: () => void) => void;

export function textOf(chunk: unknown): string {
  if (typeof chunk === "string") return chunk;
  if (ArrayBuffer.isView(chunk))
    return Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength).toString();
  throw new TypeError(`only a string or bytes can be written, not a value of type ${typeof chunk}`);
}

/** A stream like process.stdout, when that is no terminal. */
export function outputStream(
  print: Outside["print"],
  later: Later,
): { write: (...args: unknown[]) => boolean } {
  const ignore = (): boolean => true;
  const stream = {
    write(chunk: unknown, ...rest: unknown[]): boolean {
      const text = textOf(chunk);
      print(() => text);
      const done = rest.at(-1);
      if (typeof done === "function") later(done as () => void);
      return true;
    },
    columns: 80,
    rows: 24,
    isTTY: false,
  };
  const harmless = [
    "on",
    "once",
    "off",
    "cork",
    "uncork",
    "cursorTo",
    "moveCursor",
    "clearLine",
    "clearScreenDown",
  ];
  return Object.assign(stream, Object.fromEntries(harmless.map((name) => [name, ignore])));
}

/** Like process.stdin or a readline interface, at the end of its input. */
export function emptyInput(later: Later): object {
  const self = (): object => input;
  const on = (event: string, listener: () => void): object => {
    if (event === "end" || event === "close") later(listener);
    return input;
  };
  const harmless = [
    "off",
    "pause",
    "resume",
    "setEncoding",
    "setRawMode",
    "setPrompt",
    "prompt",
    "close",
    "unref",
  ];
  const input: object = {
    ...Object.fromEntries(harmless.map((name) => [name, self])),
    fd: 0,
    isTTY: false,
    on,
    once: on,
    read: () => null,
    question: () => undefined,
    [Symbol.iterator]: () => [].values(),
  };
  return input;
}

const RARER_METHODS =
  "assert count countReset dir group groupCollapsed groupEnd table time timeEnd timeLog".split(" ");

/** Only standard output is observed, so errors and warnings go nowhere. */
export function createConsole(outside: Outside): object {
  const log = (...args: unknown[]): void =>
    outside.print(
      () =>
        `${args.length === 1 && typeof args[0] === "string" ? args[0] : builtin("util").format(...args)}\n`,
    );
  const ignore = (): void => undefined;

  // Node's own Console takes a while to make, so it waits for the first console.table.
  let real: Record<string, (...args: unknown[]) => void> | undefined;
  const delegate =
    (method: string) =>
    (...args: unknown[]): void => {
      real ??= new (builtin("console").Console)({
        stdout: outputStream((text) => outside.print(text), ignore) as NodeJS.WriteStream,
        stderr: outputStream(ignore, ignore) as NodeJS.WriteStream,
        ignoreErrors: false,
      }) as unknown as NonNullable<typeof real>;
      outside.print(() => (real![method](...args), ""));
    };
  return {
    ...Object.fromEntries(RARER_METHODS.map((method) => [method, delegate(method)])),
    ...{ log, info: log, debug: log, error: ignore, warn: ignore, trace: ignore, clear: ignore },
  };
}
