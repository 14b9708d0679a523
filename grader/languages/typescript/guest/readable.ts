// Stand-ins for Node's readable streams and for readline, on the realm's own clock. They read only when somebody listens.

import type { EventEmitter } from "node:events";
import { Flow } from "./flow";
import type { Input } from "./input";
import { builtin, type Outside } from "./outside";
import type { Realm } from "./realm";

interface Writable {
  write(chunk: unknown): unknown;
  end?(): unknown;
}

interface ReaderOptions {
  input: EventEmitter;
  output?: Writable;
  prompt?: string;
}

type Listener = (...args: unknown[]) => void;

const ANSWER = Symbol("answer");
const FILE_CHUNK = 64 * 1024;

/** What is behind each stream. A file that could not be opened has no input. */
const sources = new WeakMap<object, { input?: Input; end: () => void }>();

/** Like process.stdin, which comes a line at a time, or a stream of a file. */
export function readable(
  input: Input | undefined,
  realm: Realm,
  kind: "typed" | "file",
  encoding?: BufferEncoding,
): EventEmitter {
  let unread: Buffer | undefined;
  const read = (): string | Buffer | null => {
    const chunk = unread;
    unread = undefined;
    return chunk && encoding ? chunk.toString(encoding) : (chunk ?? null);
  };
  const end = (): void => flow.finish("end", "close");
  const flow: Flow = new Flow(realm, ["data", "readable"], () => {
    if (!input || unread) return;
    unread = kind === "typed" ? input.line() : input.take(FILE_CHUNK);
    if (!unread) end();
    else if (!stream.emit("readable")) stream.emit("data", read());
    if (!unread) flow.schedule();
  });

  const self = (): object => stream;
  const stream: EventEmitter = Object.assign(flow.emitter, {
    fd: 0,
    isTTY: false,
    setRawMode: self,
    ref: self,
    unref: self,
    close: flow.emitter.pause,
    destroy: flow.emitter.pause,
    read,
    setEncoding(name: BufferEncoding = "utf8"): object {
      encoding = name;
      return stream;
    },
    pipe(target: Writable): Writable {
      stream.on("data", (chunk) => target.write(chunk)).on("end", () => target.end?.());
      return target;
    },
    [Symbol.asyncIterator]: () => flow.iterator("data"),
  });
  sources.set(stream, { input, end });
  return stream;
}

/** readline's createInterface, which takes options or else the two streams. */
export function createInterface(
  first: object,
  output: Writable | undefined,
  realm: Realm,
  outside: Outside,
): EventEmitter {
  const options = sources.has(first) ? { input: first, output } : (Object(first) as object);
  return lineReader(options as ReaderOptions, realm, outside);
}

function lineReader(
  { input: stream, output, prompt = "> " }: ReaderOptions,
  realm: Realm,
  outside: Outside,
): EventEmitter {
  const source = sources.get(stream);
  let askedAt: Error;
  const flow: Flow = new Flow(realm, ["line", ANSWER], () => {
    if (!source?.input) return;
    const line = source.input
      .line()
      ?.toString()
      .replace(/\r?\n$/, "");
    if (line !== undefined) {
      if (!reader.emit(ANSWER, line)) reader.emit("line", line);
      return flow.schedule();
    }
    if (reader.listenerCount(ANSWER) > 0 && reader.listenerCount("close") === 0) outside.starve(askedAt);
    flow.finish("close");
    source.end();
  });
  const reader = flow.emitter;
  if (source && !source.input) stream.on("error", (error) => reader.emit("error", error));

  const awaitAnswer = (answer: Listener): void => {
    // As in Node, a question that is asked before the last is answered gets no answer.
    if (reader.listenerCount(ANSWER) === 0) reader.once(ANSWER, answer).resume();
  };
  /** With no callback it gives a promise, which serves for readline/promises and for `promisify`. */
  const question = (query: string, ...rest: unknown[]): unknown => {
    if (flow.hasEnded)
      throw Object.assign(new realm.global.Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    output?.write(String(query));
    askedAt = new Error();
    const callback = rest.findLast((each) => typeof each === "function") as Listener | undefined;
    return callback ? awaitAnswer(callback) : new realm.Promise(awaitAnswer);
  };
  return Object.assign(reader, {
    question: Object.assign(question, { [builtin("util").promisify.custom]: question }),
    close: (): void => flow.finish("close"),
    setPrompt: (text: string): unknown => (prompt = text),
    getPrompt: (): string => prompt,
    prompt(): void {
      output?.write(prompt);
      reader.resume();
    },
    write: (): void => undefined,
    [Symbol.asyncIterator]: () => flow.iterator("line"),
  });
}
