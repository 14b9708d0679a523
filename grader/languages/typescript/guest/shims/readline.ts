// The `readline` shim. Node's own drops a line that arrives while nothing is listening, whereas a person at a
// terminal types a line only when asked.

import type { EventEmitter } from "node:events";
import { Flow } from "./flow";
import { builtin } from "../realm/node-internals";
import { sources } from "./readable";
import type { Realm } from "../realm/realm";
import type { Output } from "./streams";

interface ReaderOptions {
  input?: EventEmitter;
  output?: Output;
  prompt?: string;
}

type Listener = (...args: unknown[]) => void;

const ANSWER = Symbol("answer");

/** Like Node's, it takes either an options object or the two streams. */
export function createInterface(first: object, output: Output | undefined, realm: Realm): EventEmitter {
  const given = Object(first) as object;
  const options = ("on" in given ? { input: given, output } : given) as ReaderOptions;
  const { input } = options;
  if (input && !sources.has(input) && input instanceof builtin("stream").Readable)
    return realm.share(builtin("readline")).createInterface({ input });
  return lineReader(options, realm);
}

function lineReader({ input: stream, output, prompt = "> " }: ReaderOptions, realm: Realm): EventEmitter {
  const source = stream && sources.get(stream);
  let askedAt: Error;
  const flow: Flow = new Flow(realm, source?.input, ["line", ANSWER], () => {
    if (!source?.input) return;
    const line = source.input.textLine();
    if (line !== undefined) {
      flow.schedule();
      if (!reader.emit(ANSWER, line)) reader.emit("line", line);
      return;
    }
    if (reader.listenerCount(ANSWER) > 0 && reader.listenerCount("close") === 0)
      realm.host.onUnansweredQuestion(askedAt);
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
  /** Without a callback it returns a promise, for readline/promises and `promisify`. */
  const question = (query: string, ...rest: unknown[]): unknown => {
    if (flow.hasEnded)
      throw Object.assign(new realm.global.Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    // While a question is pending, Node shows that one again.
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
