// Connects an error from a body's own code, such as a failed `expect`, with the student's call that caused it.

import { messageOf } from "../../common/faults";
import { showCall } from "../../failures/call";
import { type History, type SingleCall, withCallsBefore } from "../../failures/history";
import { asMistake, isFailedExpect, Mistake } from "../../failures/mistake";
import { reproduce } from "../../failures/reproduce";
import type { Observed, Session } from "../../runner/session";
import { needsNoObject } from "../../types/signature";
import { involves } from "../../types/value-type";
import { encode } from "../../types/wire";
import { answerIn } from "../calls";

/** What Jest attaches to a failed `toBe` or `toEqual`. */
interface MatcherResult {
  actual?: unknown;
  expected?: unknown;
  /** True if the matcher was negated with `not`. */
  pass?: boolean;
}

/** Returns a Mistake if the student is at fault, and otherwise the error unchanged. */
export function explainBodyError(error: unknown, history: History, session: Session): unknown {
  if (isFailedExpect(error)) return mistakeOfExpect(error, history, session);
  return asMistake(error) ?? mistakeOfMissingObject(error, history, session) ?? error;
}

function mistakeOfExpect(error: unknown, history: History, session: Session): Mistake {
  const mistake = asMistake(error)!;
  const { last } = history;
  if (!last) return mistake;
  const { matcherResult: result = {} } = error as { matcherResult?: MatcherResult };
  const latestValue = history.before().findLast(({ signature }) => signature.returns.kind !== "void");
  const isCompared = latestValue && "actual" in result && Object.is(result.actual, latestValue.returned);
  const isAboutLast =
    !needsNoObject(last.signature) || /^expect\(received\)\.(rejects|resolves)/.test(mistake.message);
  if (!isCompared && !isAboutLast) return mistake;

  const call = isCompared ? latestValue : last;
  // Jest's heading adds nothing to the difference that follows it.
  const difference = mistake.message.replace(/^expect\(received\)\.to(Be|Equal|StrictEqual)\(.*\s+/, "");
  const shouldThrow = !call.threw && mistake.message.startsWith("expect(received).rejects");
  const located = mistakeAfter({ ...call, shouldThrow }, difference, history, session);
  if (!isCompared || result.pass) return located;
  const asText = (value: unknown): string => JSON.stringify(encode(value));
  const passes = (observed: Observed): boolean =>
    observed.outcome === "returned" && asText(answerIn(observed, 0)?.returned) === asText(result.expected);
  const failing = { call, earlier: history.before(call.earlier), watch: { value: true }, passes };
  return located.with({ origin: { method: call.signature, failing } });
}

/** The reference passes this body. So if it uses null as an object, the student's code failed to return one. */
function mistakeOfMissingObject(error: unknown, history: History, session: Session): Mistake | undefined {
  const message = messageOf(error);
  const calls = history.before();
  const gaveNull = calls.findLast(
    ({ signature, returned }) => returned === null && signature.returns.mayBeNull,
  );
  if (gaveNull && /^Cannot .*\bnull\b|is not (iterable|a function)/.test(message))
    return mistakeAfter(gaveNull, "The check needs a value, but the result is null.", history, session);

  const [, method] = /^Cannot read properties of (?:null|undefined) \(reading '(\w+)'\)$/.exec(message) ?? [];
  const isRequired = session.assignment.signatures.some(
    ({ kind, name }) => kind === "instance" && name === method,
  );
  const call = calls.findLast(
    ({ signature: { returns } }) => involves(returns, "class") && returns.kind !== "class",
  );
  if (!isRequired || !call) return undefined;
  const instead =
    (call.returned ?? null) === null
      ? `the result is ${String(call.returned)}`
      : "the result does not contain it";
  return mistakeAfter(
    call,
    `The check needs an object to call ${method} on, but ${instead}.`,
    history,
    session,
  );
}

function mistakeAfter(call: SingleCall, problem: string, history: History, { program }: Session): Mistake {
  const message = `After ${showCall(call, program.notation)}:\n${problem}`;
  const code = call.on ? undefined : reproduce([call], program);
  const mistake = new Mistake(message, { evidence: { call: code } });
  if (needsNoObject(call.signature)) return mistake;
  const earlier = history.before(call.earlier).filter(({ signature }) => !needsNoObject(signature));
  return withCallsBefore(mistake, call, earlier, program);
}
