import { History, leadingTo, withCallsBefore } from "../../failures/history";
import { asMistake, Mistake, StudentException } from "../../failures/mistake";
import type { Step } from "../../failures/reproduce";
import type { Observed, Session } from "../../runner/session";
import { findMismatch } from "../../types/mismatch";
import { needsNoObject, type Signature } from "../../types/signature";
import { involves } from "../../types/value-type";
import { decode, type Handle } from "../../types/wire";
import type { AnyMethods, Throws, Tools } from "../api";
import { answerTo, type Call, expectType, mistakeAbout, prepareCall, RESULT } from "../calls";
import { exceptionIn, hasThrown, isThrow, validateThrows, withExceptionDue } from "../exceptions";
import type { Trace } from "../trace";
import { ObjectProxies } from "./proxies";

type Singles = Tools<AnyMethods>["student"];
type Batches = Tools<AnyMethods>["batch"];

/** Turns a body's calls into requests, and the objects that they give into stand-ins with the same methods. */
export class Caller {
  readonly history = new History();
  /** The first call that went wrong other than by throwing. It fails the check even if the body catches it. */
  fatalMistake?: Mistake;
  private readonly proxies = new ObjectProxies((proxy, type, handle) => this.addMethods(proxy, type, handle));

  constructor(
    private readonly session: Session,
    private readonly trace?: Trace,
  ) {}

  methods(signatures: readonly Signature[], on?: Handle): [Singles, Batches] {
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

  /** The call is the one that was made last, as it stands among the arguments. */
  async expectThrows(outcome: Promise<unknown>, throws: Throws): Promise<void> {
    const { history } = this;
    const { last } = history;
    const { program } = this.session;
    validateThrows(throws);
    if (!last || typeof outcome?.then !== "function")
      throw new Error("expectThrows takes one call that is not awaited, as in expectThrows(stack.pop(), …)");
    try {
      await outcome;
    } catch (error) {
      if (!last.observed) throw error;
      if (hasThrown(throws, last.observed, program)) return;
      throw withExceptionDue(asMistake(error) ?? error, last.observed, throws, program);
    }
    const call = { ...last, shouldThrow: true };
    const problem = `it should throw ${exceptionIn(throws, program)}, but returns.`;
    const passes = (observed: Observed): boolean => hasThrown(throws, observed, program);
    const earlier = history.before(last.earlier);
    throw withCallsBefore(
      mistakeAbout(call, problem, program, {}),
      call,
      leadingTo(call, earlier),
      program,
    ).with({
      failing: { call, earlier, watch: {}, passes },
    });
  }

  private async callEach(signature: Signature, lists: readonly unknown[][], on?: Handle): Promise<unknown[]> {
    const { returns } = signature;
    const calls = this.prepare(signature, lists);
    const cases = calls.map(({ wire }) => wire);
    const earlier = this.history.length;
    const single = this.history.note(calls, on);

    const watch = { value: returns.kind !== "void", on: on?.id };
    const observed = await this.session.call(signature, cases, watch);
    if (single) Object.assign(single, { observed, threw: observed.outcome === "threw" });
    this.trace?.methods.add(signature);
    if (needsNoObject(signature)) this.trace?.asked.push({ signature, calls, watch, observed });

    const givesObjects = involves(returns, "class");
    return calls.map((call, index) => {
      const result = observed.results?.[index];
      const returned = decode(result?.value);
      if (result && returns.kind === "void") return undefined;
      if (!result || findMismatch(returned, returns))
        throw this.failureOf(
          calls.slice(0, index + 1).map((each) => ({ ...each, on })),
          observed,
          this.history.before(earlier),
        );
      const value = givesObjects
        ? this.proxies.received(returned, returns, (handle) => {
            if (single && handle.id === (returned as Partial<Handle>).id) single.made = handle;
          })
        : returned;
      if (single) single.returned = value;
      return value;
    });
  }

  /** Of a batch's calls, the last one has gone wrong. */
  private failureOf(calls: Call[], observed: Observed, singles: Step[]): unknown {
    const { program } = this.session;
    const index = calls.length - 1;
    const call = calls[index];
    try {
      const { returned } = answerTo(call, index, observed, this.session);
      return expectType(call, RESULT, returned, call.signature.returns, program);
    } catch (error) {
      if (!(error instanceof Mistake)) return error;
      const wasCalled = observed.outcome !== "not-callable" && !error.diagnostics.wasNotCalled;
      const mistake = wasCalled ? withCallsBefore(error, call, leadingTo(call, singles), program) : error;
      if (observed.results?.[index] || !isThrow(observed, program)) {
        this.fatalMistake ??= mistake;
        return mistake;
      }
      const passes = ({ outcome }: Observed): boolean => outcome === "returned";
      const earlier = [...singles, ...calls.slice(0, index)];
      return new StudentException(observed, mistake.with({ failing: { call, earlier, watch: {}, passes } }));
    }
  }

  private prepare(signature: Signature, lists: readonly unknown[][]): Call[] {
    const { parameters } = signature;
    const takesObjects = parameters.some(({ type }) => involves(type, "class"));
    // A spec that is not type-checked may give anything, which prepareCall then refuses.
    const sent = (args: unknown[]): unknown[] =>
      takesObjects && args?.length === parameters.length
        ? parameters.map(({ type }, index) => this.proxies.sent(args[index], type))
        : args;
    const calls: Call[] = [];
    for (let index = 0; index < lists.length; index++) {
      // Sampling a random method repeats one list many times.
      const isRepeat = index > 0 && lists[index] === lists[index - 1];
      calls.push(isRepeat ? calls[index - 1] : prepareCall(signature, sent(lists[index])));
    }
    return calls;
  }

  private addMethods(proxy: { batch?: object }, type: string, handle: Handle): void {
    const lacking = this.session.assignment.signatures.filter(
      ({ module, kind, name }) =>
        module === type && kind === "instance" && !Object.hasOwn(proxy.batch ?? {}, name),
    );
    const [singles, batch] = this.methods(lacking, handle);
    Object.assign(proxy, singles, { batch: { ...proxy.batch, ...batch } });
  }
}

/** A body may send many calls before it awaits any, and the first failure ends it. */
function mayBeAwaitedLater<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => undefined);
  return promise;
}
