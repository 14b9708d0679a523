import type { Call } from "../../failures/call";
import { History, relatedCalls, withCallsBefore } from "../../failures/history";
import { asMistake, Mistake, StudentException } from "../../failures/mistake";
import type { Observed, Session } from "../../runner/session";
import { findMismatch } from "../../types/mismatch";
import { needsNoObject, type Signature } from "../../types/signature";
import { involves } from "../../types/value-type";
import { decode, type Handle } from "../../types/wire";
import type { AnyMethods, Throws, Tools } from "../api";
import { answerTo, expectType, mistakeAbout, prepareCall, RESULT } from "../calls";
import { exceptionIn, hasThrown, isThrow, validateThrows, withExpectedException } from "../exceptions";
import type { Trace } from "../trace";
import { ObjectProxies } from "./proxies";

/** The functions that a body calls: for one list of arguments, and for many at once. */
interface Callers {
  single: Tools<AnyMethods>["student"];
  batch: Tools<AnyMethods>["batch"];
}

/** Turns a body's calls into requests, and the objects that they return into proxies with the same methods. */
export class Caller {
  readonly history = new History();
  /** The first failure that was not an exception, such as a timeout. It fails the check even if the body catches it. */
  fatalMistake?: Mistake;
  private readonly proxies = new ObjectProxies((proxy, type, handle) => this.addMethods(proxy, type, handle));

  constructor(
    private readonly session: Session,
    private readonly trace?: Trace,
  ) {}

  callersFor(signatures: readonly Signature[], on?: Handle): Callers {
    const callers: Callers = { single: {}, batch: {} };
    for (const signature of signatures) {
      callers.single[signature.name] = (...args) =>
        mayBeAwaitedLater(this.callEach(signature, [args], on).then(([value]) => value));
      callers.batch[signature.name] = (lists) => mayBeAwaitedLater(this.callEach(signature, lists, on));
    }
    return callers;
  }

  /** `pending` is the most recent call, since it was evaluated as an argument of this one. */
  async expectThrows(pending: Promise<unknown>, throws: Throws): Promise<void> {
    const { history } = this;
    const { last } = history;
    const { program } = this.session;
    validateThrows(throws);
    if (!last || typeof pending?.then !== "function")
      throw new Error("expectThrows takes one call that is not awaited, as in expectThrows(stack.pop(), …)");
    try {
      await pending;
    } catch (error) {
      if (!last.observed) throw error;
      if (hasThrown(throws, last.observed, program)) return;
      throw withExpectedException(asMistake(error) ?? error, last.observed, throws, program);
    }
    const call = { ...last, shouldThrow: true };
    const problem = `it should throw ${exceptionIn(throws, program)}, but returns.`;
    const passes = (observed: Observed): boolean => hasThrown(throws, observed, program);
    const earlier = history.before(last.earlier);
    const mistake = mistakeAbout(call, problem, program).with({
      origin: { failing: { call, earlier, watch: {}, passes } },
    });
    throw withCallsBefore(mistake, call, relatedCalls(call, earlier), program);
  }

  private async callEach(signature: Signature, lists: readonly unknown[][], on?: Handle): Promise<unknown[]> {
    const { returns } = signature;
    const calls = this.prepare(signature, lists);
    const cases = calls.map(({ wire }) => wire);
    const earlier = this.history.length;
    const single = this.history.record(calls, on);

    const watch = { value: returns.kind !== "void", on: on?.id };
    const observed = await this.session.call(signature, cases, watch);
    if (single) Object.assign(single, { observed, threw: observed.outcome === "threw" });
    this.trace?.methods.add(signature);
    if (needsNoObject(signature)) this.trace?.bodyCalls.push({ signature, calls, watch, observed });

    const returnsObjects = involves(returns, "class");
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
      const value = returnsObjects
        ? this.proxies.toProxies(returned, returns, (handle) => {
            if (single && handle.id === (returned as Partial<Handle>).id) single.made = handle;
          })
        : returned;
      if (single) single.returned = value;
      return value;
    });
  }

  /** The error to throw for the last of these calls, which did not return a value of the right type. */
  private failureOf(calls: Call[], observed: Observed, earlierSingles: Call[]): unknown {
    const { program } = this.session;
    const index = calls.length - 1;
    const call = calls[index];
    try {
      const { returned } = answerTo(call, observed, this.session, index);
      return expectType(call, RESULT, returned, call.signature.returns, program);
    } catch (error) {
      if (!(error instanceof Mistake)) return error;
      const wasCalled = observed.outcome !== "not-callable" && !error.origin.wasNotCalled;
      const mistake = wasCalled
        ? withCallsBefore(error, call, relatedCalls(call, earlierSingles), program)
        : error;
      if (observed.results?.[index] || !isThrow(observed, program)) {
        this.fatalMistake ??= mistake;
        return mistake;
      }
      const passes = ({ outcome }: Observed): boolean => outcome === "returned";
      const earlier = [...earlierSingles, ...calls.slice(0, index)];
      return new StudentException(
        observed,
        mistake.with({ origin: { failing: { call, earlier, watch: {}, passes } } }),
      );
    }
  }

  private prepare(signature: Signature, lists: readonly unknown[][]): Call[] {
    const { parameters } = signature;
    const takesObjects = parameters.some(({ type }) => involves(type, "class"));
    // Specs are not type-checked, so `args` may be anything. prepareCall rejects what does not fit.
    const withHandles = (args: unknown[]): unknown[] =>
      takesObjects && args?.length === parameters.length
        ? parameters.map(({ type }, index) => this.proxies.toHandles(args[index], type))
        : args;
    return Array.from(lists, (args) => prepareCall(signature, withHandles(args)));
  }

  private addMethods(proxy: { batch?: object }, type: string, handle: Handle): void {
    const missing = this.session.assignment.signatures.filter(
      ({ module, kind, name }) =>
        module === type && kind === "instance" && !Object.hasOwn(proxy.batch ?? {}, name),
    );
    const { single, batch } = this.callersFor(missing, handle);
    Object.assign(proxy, single, { batch: { ...proxy.batch, ...batch } });
  }
}

/** A body may start many calls and end at the first failure. The others must not become unhandled rejections. */
function mayBeAwaitedLater<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => undefined);
  return promise;
}
