import { isClassType, type Signature } from "../assignment/signature";
import type { Cases } from "../sandbox/protocol";
import { decode } from "../sandbox/values";
import type { AnyMethods, Tools } from "./api";
import { answerTo, type Call, expectType, prepareCall, RESULT } from "./calls";
import type { Session } from "./host";
import { Mistake } from "./mistake";
import { runMain } from "./run-main";
import { NamedHandle, showCall } from "./show";
import { expectSignatures } from "./signatures";
import { findMisfit } from "./value-types";

type Singles = Tools<AnyMethods>["student"];
type Batches = Tools<AnyMethods>["batch"];

interface Prepared {
  calls: Call[];
  cases: Cases;
}

const MOST_EARLIER_CALLS = 20;

/** By freezing a batch's lists, a spec says that it will send them again unchanged. */
const preparedBatches = new WeakMap<object, Map<Signature, Prepared>>();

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
  private readonly history: { call: Call; on?: NamedHandle; made?: NamedHandle }[] = [];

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
    const { calls, cases } = this.prepare(signature, lists);
    const objects = isClassType(returns) ? calls.map(() => this.newHandle(returns)) : [];
    const earlier = on ? this.history.length : 0;
    if (calls.length === 1 && (on ?? objects[0])) this.history.push({ call: calls[0], on, made: objects[0] });

    const watch = { value: returns !== "void", on: on?.id, keepAs: objects[0]?.id };
    const observed = await this.session.call(signature, cases, watch);
    const valueOf = (call: Call, index: number): unknown => {
      const result = observed.results?.[index];
      const returned = decode(result?.value);
      if (result && returns === "void") return undefined;
      if (result && !findMisfit(returned, returns))
        return objects[index] ? this.standInFor(objects[index], returns) : returned;
      // One of these throws.
      answerTo({ ...call, on }, index, observed, this.session);
      return expectType({ ...call, on }, RESULT, returned, returns);
    };
    try {
      return calls.map(valueOf);
    } catch (error) {
      const wasCalled = observed.outcome !== "missing" && observed.outcome !== "unfit";
      throw wasCalled && earlier > 0 && error instanceof Mistake ? this.withHistory(error, earlier) : error;
    }
  }

  private prepare(signature: Signature, lists: readonly unknown[][]): Prepared {
    const known = preparedBatches.get(lists)?.get(signature);
    if (known) return known;
    const calls: Call[] = [];
    for (let index = 0; index < lists.length; index++) {
      // Sampling a random method repeats one list many times.
      const isRepeat = index > 0 && lists[index] === lists[index - 1];
      calls.push(isRepeat ? calls[index - 1] : prepareCall(signature, this.withHandles(lists[index])));
    }
    const prepared = { calls, cases: calls.map(({ wire }) => wire) };
    if (Object.isFrozen(lists) && !signature.parameters.some(({ type }) => isClassType(type))) {
      Object.freeze(prepared.cases);
      preparedBatches.set(
        lists,
        (preparedBatches.get(lists) ?? new Map<Signature, Prepared>()).set(signature, prepared),
      );
    }
    return prepared;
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
    const lines = this.history
      .slice(0, end)
      .map(({ call, on, made }) => (made ? `${made.name} = ` : "") + showCall({ ...call, on }));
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
