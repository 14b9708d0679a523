// Stand-ins for Node's readable streams and for readline, on the realm's own clock. They read only when somebody listens.

import type { EventEmitter } from "node:events";
import { Flow } from "./flow";
import type { Input } from "./input";
import { builtin, type Outside } from "./outside";
import type { Realm } from "./realm";

type Writable = { write(chunk: unknown): unknown; end?(): unknown };
type Listener = (...args: unknown[]) => void;

const ANSWER = Symbol("answer");
/** Undefined for a file that could not be opened. */
const inputs = new WeakMap<object, Input | undefined>();

/** Like process.stdin, or a stream of a file. */
export function readable(input: Input | undefined, realm: Realm, encoding?: BufferEncoding): EventEmitter {
  const read = (): string | Buffer | null => {
    const line = input?.line();
    return line ? (encoding ? line.toString(encoding) : line) : null;
  };
  const flow: Flow = new Flow(realm, ["data", "readable"], (): boolean => {
    if (!input) return false;
    held ??= read();
    if (held === null) return flow.finish("end", "close");
    if (!stream.emit("readable")) stream.emit("data", stream.read());
    return held === null;
  });
  let held: string | Buffer | null = null;
  const self = (): object => stream;
  const stream = Object.assign(flow.emitter, {
    ...{ fd: 0, isTTY: false, setRawMode: self, ref: self, unref: self },
    ...{ close: flow.controls.pause, destroy: flow.controls.pause },
    setEncoding: (name: BufferEncoding = "utf8"): object => ((encoding = name), stream),
    read: (): string | Buffer | null => [held, (held = null)][0],
    pipe(target: Writable): Writable {
      stream.on("data", (chunk) => target.write(chunk)).on("end", () => target.end?.());
      return target;
    },
    [Symbol.asyncIterator]: () => flow.iterator("data"),
  });
  inputs.set(stream, input);
  return stream;
}

/** What readline's createInterface gives. With no callback, `question` gives a promise. */
export function lineReader(
  given: unknown,
  givenOutput: unknown,
  realm: Realm,
  outside: Outside,
): EventEmitter {
  const isOptions = !inputs.has(given as object);
  const options = (isOptions ? Object(given) : { input: given, output: givenOutput }) as {
    input: object;
    output?: Writable;
    prompt?: string;
  };
  const input = inputs.get(options.input);
  let prompt = options.prompt ?? "> ";
  let askedAt: Error | undefined;

  const flow: Flow = new Flow(realm, ["line", ANSWER], (): boolean => {
    if (!input) return false;
    const line = input
      .line()
      ?.toString()
      .replace(/\r?\n$/, "");
    if (line !== undefined) return reader.emit(ANSWER, line) || reader.emit("line", line);
    if (reader.listenerCount(ANSWER) > 0 && reader.listenerCount("close") === 0) outside.starve(askedAt!);
    return flow.finish("close");
  });
  const reader = Object.assign(flow.emitter, {
    question: (query: string, ...rest: unknown[]): unknown => {
      if (flow.hasEnded)
        throw Object.assign(new realm.global.Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
      options.output?.write(String(query));
      askedAt = new Error();
      // As in Node, a question that is asked before the last is answered gets no answer.
      const wait = (answer: Listener): unknown =>
        reader.listenerCount(ANSWER) > 0 || reader.once(ANSWER, answer).resume();
      const answer = rest.findLast((each) => typeof each === "function") as Listener | undefined;
      return answer ? void wait(answer) : new realm.Promise(wait);
    },
    close: (): void => void flow.finish("close"),
    setPrompt: (text: string): void => void (prompt = text),
    getPrompt: (): string => prompt,
    prompt: (): void => void (options.output?.write(prompt), reader.resume()),
    write: (): void => undefined,
    [Symbol.asyncIterator]: () => flow.iterator("line"),
  });
  // Its callback takes no error, so Node gives `promisify` a version of its own.
  Reflect.set(reader.question, builtin("util").promisify.custom, reader.question);
  // An error of the file is the reader's too.
  if (!input && inputs.has(options.input))
    (options.input as EventEmitter).on("error", (error) => reader.emit("error", error));
  return reader;
}
