import { isClassType, needsNoObject, type Signature } from "../assignment/signature";
import type { Cases } from "../sandbox/protocol";
import { decode } from "../sandbox/values";
import type { AnyMethods, Tools } from "./api";
import { answerTo, type Call, expectType, prepareCall, RESULT } from "./calls";
import { History } from "./history";
import type { Observed, Session } from "./host";
import { Mistake } from "./mistake";
import type { Notes } from "./notes";
import { mainOf, runMain } from "./run-main";
import { NamedHandle, variableFor } from "./show";
import { expectSignatures } from "./signatures";
import { findMisfit } from "./value-types";

type Singles = Tools<AnyMethods>["student"];
type Batches = Tools<AnyMethods>["batch"];

interface Prepared {
  calls: Call[];
  cases: Cases;
}

/** By freezing a batch's lists, a spec says that it will send them again unchanged. */
const preparedBatches = new WeakMap<object, Map<Signature, Prepared>>();

/** What a check's body gets. */
export function toolsFor(session: Session, notes?: Notes): Tools<AnyMethods> {
  const caller = new Caller(session, notes);
  const [student, batch] = caller.methods(
    session.assignment.signatures.filter(({ kind }) => kind !== "instance"),
  );
  return {
    student,
    batch,
    expectSignatures: () => expectSignatures(session),
    runMain(options) {
      notes?.methods.add(mainOf(session));
      return runMain(session, options);
    },
  };
}

/** Turns a body's calls into requests, and the objects that they make into stand-ins with the same methods. */
class Caller {
  private handles = 0;
  private readonly handleOf = new Map<unknown, NamedHandle>();
  private readonly objectsOfClass = new Map<string, number>();
  private readonly history = new History();

  constructor(
    private readonly session: Session,
    private readonly notes?: Notes,
  ) {}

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
    const earlier = this.history.length;
    if (calls.length === 1 && (on ?? objects[0])) this.history.add(calls[0], on, objects[0]);

    const watch = { value: returns !== "void", on: on?.id, keepAs: objects[0]?.id };
    const observed = await this.session.call(signature, cases, watch);
    this.notes?.methods.add(signature);
    if (needsNoObject(signature)) this.notes?.asked.push({ signature, calls, watch, observed });

    return calls.map((call, index) => {
      const result = observed.results?.[index];
      const returned = decode(result?.value);
      if (result && returns === "void") return undefined;
      if (!result || findMisfit(returned, returns))
        throw this.mistakeIn({ ...call, on }, index, observed, earlier);
      return objects[index] ? this.standInFor(objects[index], returns) : returned;
    });
  }

  private mistakeIn(call: Call, index: number, observed: Observed, earlierCalls: number): unknown {
    const { program } = this.session;
    try {
      const { returned } = answerTo(call, index, observed, this.session);
      return expectType(call, RESULT, returned, call.signature.returns, program);
    } catch (error) {
      const wasCalled = error instanceof Mistake && observed.outcome !== "unfit" && !error.leads.wasNotCalled;
      return wasCalled ? this.history.addTo(error, call, earlierCalls, program) : error;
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
    return new NamedHandle(++this.handles, variableFor(module, number));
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
}

/** A body may send many calls before it awaits any, and the first failure ends it. */
function mayBeAwaitedLater<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => undefined);
  return promise;
}
