import { messageOf } from "../../common/faults";
import { quote } from "../../common/words";
import { asSeen } from "../../compare/text";
import type { Call } from "../../failures/call";
import { History, relatedCalls, withCallsBefore } from "../../failures/history";
import { asMistake, Mistake, StudentException } from "../../failures/mistake";
import type { Observed, Session } from "../../runner/session";
import { invocationOf } from "../../types/built-in-members";
import { findMismatch } from "../../types/mismatch";
import { namesOf, needsNoObject, type Signature, signaturesNamed } from "../../types/signature";
import { involves, isScalar } from "../../types/value-type";
import { decode, type Handle } from "../../types/wire";
import type { AnyMethods, Observation, Throws, Tools } from "../api";
import {
  answerTo,
  expectType,
  mistakeAbout,
  oneForEachParameter,
  prepareCall,
  RESULT,
  succeeds,
} from "../calls";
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
  private readonly proxies = new ObjectProxies(
    (proxy, type, handle) => this.addMethods(proxy, type, handle),
    (type, handle) => {
      const invocation = invocationOf(type, this.session.assignment.modules[0]);
      return this.callersFor([invocation], handle).single[invocation.name];
    },
  );
  /** Set while `observe` runs its calls. */
  private observation?: Omit<Observation, "returned">;

  constructor(
    private readonly session: Session,
    private readonly trace?: Trace,
  ) {}

  callersFor(signatures: readonly Signature[], on?: Handle): Callers {
    const callers: Callers = { single: {}, batch: {} };
    for (const name of new Set(signatures.flatMap(namesOf))) {
      // `await` would call a method named "then", and one named "batch" would hide `object.batch`.
      if (on && (name === "then" || name === "batch")) continue;
      const callAll = (lists: readonly unknown[][]): Promise<unknown[]> =>
        this.callEach(this.overloadFor(signaturesNamed(name, signatures), lists[0]), lists, on);
      callers.single[name] = (...args) => mayBeAwaitedLater(callAll([args]).then(([value]) => value));
      callers.batch[name] = (lists) => mayBeAwaitedLater(callAll(lists));
    }
    return callers;
  }

  async observe<Returned>(calls: () => Promise<Returned>): Promise<Observation<Returned>> {
    if (typeof calls !== "function")
      throw new Error("observe takes a function, as in observe(() => stack.show())");
    const observation = (this.observation = { printed: "", argsAfter: [] });
    try {
      const returned = await calls();
      return { ...observation, printed: asSeen(observation.printed), returned };
    } finally {
      this.observation = undefined;
    }
  }

  /** `pending` is the most recent call, since it was evaluated as an argument of this one. */
  async expectThrows(pending: Promise<unknown>, throws: Throws, message?: string | RegExp): Promise<void> {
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
      const mistake = asMistake(error);
      if (!hasThrown(throws, last.observed, program))
        throw withExpectedException(mistake ?? error, last.observed, exceptionIn(throws, program));
      const problem = problemWithMessage(messageOf(error), message);
      if (problem) throw mistake!.withLine(problem).with({ origin: { failing: undefined } });
      return;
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

    const { observation } = this;
    const watch = {
      value: returns.kind !== "void",
      on: on?.id,
      ...(observation && { output: true, argsAfter: true }),
    };
    const observed = await this.session.call(signature, cases, watch);
    for (const { printed = "", argsAfter } of observation ? (observed.results ?? []) : [])
      Object.assign(observation!, { printed: observation!.printed + printed, argsAfter: decode(argsAfter) });
    if (single) Object.assign(single, { observed, threw: observed.outcome === "threw" });
    this.trace?.methods.add(signature);
    if (needsNoObject(signature)) this.trace?.bodyCalls.push({ signature, calls, watch, observed });

    const returnsObjects = involves(returns, "class", "function", "any");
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

  /** The first whose parameters accept the arguments. */
  private overloadFor(overloads: Signature[], args: unknown[] = []): Signature {
    if (overloads.length === 1) return overloads[0];
    const fitting = overloads.filter((each) => succeeds(() => this.prepare(each, [args])));
    if (fitting.some(({ module }) => module !== fitting[0].module))
      throw new Error(
        `several modules have ${fitting[0].name}: write student["${fitting[0].module}.${fitting[0].name}"]`,
      );
    // A whole number fits a double too, and any number of arguments fits a rest parameter.
    const looseness = ({ parameters }: Signature): number =>
      parameters.filter(
        ({ type, isRest }) =>
          isRest ?? (type.kind === "any" || isScalar(type, "double", "float", "long", "String")),
      ).length;
    return fitting.sort((a, b) => looseness(a) - looseness(b)).at(0) ?? overloads[0];
  }

  private prepare(signature: Signature, lists: readonly unknown[][]): Call[] {
    const { parameters } = signature;
    const takesObjects = parameters.some(({ type }) => involves(type, "class", "function", "any"));
    // Specs are not type-checked, so `args` may be anything. prepareCall rejects what does not fit.
    const withHandles = (args: unknown[]): unknown[] =>
      (takesObjects && Array.isArray(args) ? oneForEachParameter(args, parameters) : undefined)?.map(
        (value, index) => this.proxies.toHandles(value, parameters[index].type),
      ) ?? args;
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

function problemWithMessage(actual: string, expected: string | RegExp | undefined): string | undefined {
  if (expected === undefined) return undefined;
  if (typeof expected === "string")
    return actual.includes(expected) ? undefined : `Its message should contain ${quote(expected)}.`;
  return actual.search(expected) >= 0 ? undefined : `Its message should match ${String(expected)}.`;
}

/** A body may start many calls and end at the first failure. The others must not become unhandled rejections. */
function mayBeAwaitedLater<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => undefined);
  return promise;
}
