// A stand-in for readline. Node's own drops a line that comes while nobody listens, but a person at a
// terminal types one only when it is asked for.

import type { EventEmitter } from "node:events";
import { Flow } from "./flow";
import { builtin, type Outside } from "./outside";
import { sources } from "./readable";
import type { Realm } from "./realm";
import type { Output } from "./streams";

interface ReaderOptions {
  input?: EventEmitter;
  output?: Output;
  prompt?: string;
}

type Listener = (...args: unknown[]) => void;

const ANSWER = Symbol("answer");

/** It takes options, or else the two streams. */
export function createInterface(
  first: object,
  output: Output | undefined,
  realm: Realm,
  outside: Outside,
): EventEmitter {
  const given = Object(first) as object;
  const options = ("on" in given ? { input: given, output } : given) as ReaderOptions;
  const { input } = options;
  if (input && !sources.has(input) && input instanceof builtin("stream").Readable)
    return realm.borrow(builtin("readline")).createInterface({ input });
  return lineReader(options, realm, outside);
}

function lineReader(
  { input: stream, output, prompt = "> " }: ReaderOptions,
  realm: Realm,
  outside: Outside,
): EventEmitter {
  const source = stream && sources.get(stream);
  let askedAt: Error;
  const flow: Flow = new Flow(realm, source?.input, ["line", ANSWER], () => {
    if (!source?.input) return;
    const line = source.input
      .line()
      ?.toString()
      .replace(/\r?\n$/, "");
    if (line !== undefined) {
      flow.schedule();
      if (!reader.emit(ANSWER, line)) reader.emit("line", line);
      return;
    }
    if (reader.listenerCount(ANSWER) > 0 && reader.listenerCount("close") === 0)
      outside.exhaustInput(askedAt);
    flow.finish("close");
    source.end();
  });
  const reader = flow.emitter;
  flow.drainAtEnd(() => reader.listenerCount("close") > 0);
  if (source && !source.input) stream.on("error", (error) => reader.emit("error", error));

  const awaitAnswer = (answer: Listener): void => {
    // As in Node, a question that is asked before the last is answered gets no answer.
    if (reader.listenerCount(ANSWER) === 0) reader.once(ANSWER, answer).resume();
  };
  let pending = "";
  /** With no callback it gives a promise, which serves for readline/promises and for `promisify`. */
  const question = (query: string, ...rest: unknown[]): unknown => {
    if (flow.hasEnded)
      throw Object.assign(new realm.global.Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    // Node then shows the first question again.
    if (reader.listenerCount(ANSWER) === 0) pending = String(query);
    output?.write(pending);
    askedAt = new Error();
    const callback = rest.findLast((each) => typeof each === "function") as Listener | undefined;
    return callback ? awaitAnswer(callback) : new realm.Promise(awaitAnswer);
  };
  const close = (): void => flow.finish("close");
  Object.defineProperty(reader, "closed", { get: () => flow.hasEnded });
  return Object.assign(reader, {
    input: stream,
    output,
    line: "",
    question: Object.assign(question, { [Symbol.for("nodejs.util.promisify.custom")]: question }),
    close,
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
