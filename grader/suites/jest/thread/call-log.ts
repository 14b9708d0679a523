import { isObject } from "../../../mirror/messages";
import { describeStudents, showArgument } from "./show-argument";

interface Callee {
  name: string;
  callee: object;
  isConstructor: boolean;
}

interface LoggedCall extends Callee {
  /** The student's objects are kept as they are, and all else as text. */
  receiver?: object;
  args: (string | object)[];
  result?: unknown;
}

const MAX_SHOWN = 12;
/** Showing an argument takes longer than passing it, so a test with more calls than this gets no list. */
const MAX_LOGGED = 2000;

/** A test's calls of the student's code, for the feedback if it fails. */
export class CallLog {
  private calls: LoggedCall[] = [];
  /** The calls outside any test, which may have made the objects that a test uses. */
  private readonly setUp: LoggedCall[] = [];
  private isInTest = false;

  constructor(private readonly isStudents: (value: unknown) => value is object) {}

  start(isInTest: boolean): void {
    if (!this.isInTest) this.setUp.push(...this.calls);
    this.calls = [];
    this.isInTest = isInTest;
  }

  record(callee: Callee, self: unknown, args: unknown[], call: () => unknown): unknown {
    if (this.calls.length >= MAX_LOGGED) return call();
    const logged: LoggedCall = {
      ...callee,
      receiver: !callee.isConstructor && this.isStudents(self) ? self : undefined,
      // Now, because the call may change them.
      args: args.map((each) => (this.isStudents(each) ? each : showArgument(each, this.isStudents))),
    };
    this.calls.push(logged);
    return (logged.result = call());
  }

  statements(): string[] {
    if (this.calls.length >= MAX_LOGGED) return [];
    const used = new Set<unknown>();
    // A function that has no name and that no call returned is a callback, such as a timer's.
    const results = new Set([...this.setUp, ...this.calls].map(({ result }) => result));
    const relevant = [...this.setUp, ...this.calls].reverse().filter((call) => {
      if (call.name === "" && !results.has(call.callee)) return false;
      const isRelevant = this.calls.includes(call) || used.has(call.result) || used.has(call.receiver);
      if (isRelevant)
        for (const each of [call.callee, call.receiver, ...call.args]) if (isObject(each)) used.add(each);
      return isRelevant;
    });
    const lines = asStatements(relevant.reverse(), used);
    if (lines.length <= MAX_SHOWN) return lines;
    return [lines[0], `// ${lines.length - MAX_SHOWN + 1} more calls`, ...lines.slice(2 - MAX_SHOWN)];
  }
}

function asStatements(calls: readonly LoggedCall[], used: ReadonlySet<unknown>): string[] {
  const variables = new Map<unknown, string>();
  const newVariable = ({ name, isConstructor, result }: LoggedCall): string => {
    const stem = isConstructor && name ? name[0].toLowerCase() + name.slice(1) : "result";
    const count = [...variables.values()].filter((each) => each.replace(/\d+$/, "") === stem).length;
    variables.set(result, count === 0 ? stem : `${stem}${count + 1}`);
    return variables.get(result)!;
  };
  return calls.map((call) => {
    const { name, isConstructor, receiver, args, result } = call;
    const list = args
      .map((each) => (typeof each === "string" ? each : (variables.get(each) ?? describeStudents(each))))
      .join(", ");
    const owner = variables.get(receiver);
    const [, access, property] = /^([gs]et) (.*)/.exec(name) ?? [];
    const callee =
      variables.get(call.callee) ?? ([owner, property ?? name].filter(Boolean).join(".") || "yourFunction");
    const use = access === "get" ? callee : access === "set" ? `${callee} = ${list}` : `${callee}(${list})`;
    const declaration = used.has(result) && !variables.has(result) ? `const ${newVariable(call)} = ` : "";
    return `${declaration}${isConstructor ? "new " : ""}${use};`;
  });
}
