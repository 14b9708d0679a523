import { isClassType, type Signature } from "../assignment/signature";
import type { AnyMethods, Tools } from "./api";
import { answerTo, type Call, expectType, prepareCall, RESULT } from "./calls";
import type { Session } from "./host";
import { Mistake } from "./mistake";
import { runMain } from "./run-main";
import { NamedHandle, showCall } from "./show";
import { expectSignatures } from "./signatures";

type Singles = Tools<AnyMethods>["student"];
type Batches = Tools<AnyMethods>["batch"];

const MOST_EARLIER_CALLS = 20;

/** What a check's body gets. */
export function toolsFor(session: Session): Tools<AnyMethods> {
  const caller = new Caller(session);
  const [student, batch] = caller.methods(
    session.assignment.signatures.filter(({ kind }) => kind !== "instance"),
  );
  return {
    student,
    batch,
    expectSignatures: () => expectSignatures(session),
    runMain: (options) => runMain(session, options),
  };
}

/** Turns a body's calls into requests, and the objects that they make into stand-ins with the same methods. */
class Caller {
  private handles = 0;
  private readonly handleOf = new Map<unknown, NamedHandle>();
  private readonly objectsOfClass = new Map<string, number>();
  /** The single calls that made or changed objects, to show what led to a failure. */
  private readonly history: string[] = [];

  constructor(private readonly session: Session) {}

  methods(signatures: readonly Signature[], on?: NamedHandle): [Singles, Batches] {
    const byName = <T>(make: (signature: Signature) => T): Record<string, T> =>
      Object.fromEntries(signatures.map((signature) => [signature.name, make(signature)]));
    return [
      byName(
        (signature) =>
          (...args: unknown[]) =>
            mayBeAwaitedLater(this.callEach(signature, [args], on).then(([value]) => value)),
      ),
      byName(
        (signature) => (lists: readonly unknown[][]) =>
          mayBeAwaitedLater(this.callEach(signature, lists, on)),
      ),
    ];
  }

  private async callEach(
    signature: Signature,
    lists: readonly unknown[][],
    on?: NamedHandle,
  ): Promise<unknown[]> {
    const { returns } = signature;
    // Sampling a random method repeats one list many times.
    const prepared = new Map(
      [...new Set(lists)].map((args) => [args, { ...prepareCall(signature, this.withHandles(args)), on }]),
    );
    const calls = lists.map((args) => prepared.get(args)!);
    const objects = isClassType(returns) ? calls.map(() => this.newHandle(returns)) : [];
    const earlier = on ? this.history.length : 0;
    if (calls.length === 1 && (on ?? objects[0]))
      this.history.push((objects[0] ? `${objects[0].name} = ` : "") + showCall(calls[0]));

    const observed = await this.session.call(
      signature,
      calls.map(({ wire }) => wire),
      { value: returns !== "void", on: on?.id, keepAs: objects.at(0)?.id },
    );
    const valueOf = (call: Call, index: number): unknown => {
      const { returned } = answerTo(call, index, observed, this.session);
      expectType(call, RESULT, returned, returns);
      return returns === "void"
        ? undefined
        : objects[index]
          ? this.standInFor(objects[index], returns)
          : returned;
    };
    try {
      return calls.map(valueOf);
    } catch (error) {
      const wasCalled = observed.outcome !== "missing" && observed.outcome !== "unfit";
      throw wasCalled && earlier > 0 && error instanceof Mistake ? this.withHistory(error, earlier) : error;
    }
  }

  /** A spec that is not type-checked may give anything, which prepareCall then refuses. */
  private withHandles(args: unknown[]): unknown[] {
    return Array.isArray(args) ? args.map((value) => this.handleOf.get(value) ?? value) : args;
  }

  private newHandle(module: string): NamedHandle {
    const number = (this.objectsOfClass.get(module) ?? 0) + 1;
    this.objectsOfClass.set(module, number);
    return new NamedHandle(
      ++this.handles,
      module[0].toLowerCase() + module.slice(1) + (number > 1 ? number : ""),
    );
  }

  private standInFor(handle: NamedHandle, module: string): object {
    const own = this.session.assignment.signatures.filter(
      (each) => each.module === module && each.kind === "instance",
    );
    const [singles, batch] = this.methods(own, handle);
    const standIn = { batch, ...singles };
    this.handleOf.set(standIn, handle);
    return standIn;
  }

  private withHistory({ message, evidence }: Mistake, end: number): Mistake {
    const lines = this.history.slice(0, end);
    const left = lines.length - MOST_EARLIER_CALLS;
    if (left > 1) lines.splice(MOST_EARLIER_CALLS / 2, left, `… ${left} more calls`);
    return new Mistake(message, {
      ...evidence,
      figures: [{ label: "the calls before it", lines }, ...(evidence.figures ?? [])],
    });
  }
}

/** A body may send many calls before it awaits any, and the first failure ends it. */
function mayBeAwaitedLater<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => undefined);
  return promise;
}
