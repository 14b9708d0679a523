// An error from a body's own code knows nothing of the student's calls that led to it.

import { needsNoObject } from "../../types/signature";
import { involves } from "../../types/value-type";
import { messageOf } from "../../common/faults";
import { encode } from "../../types/wire";
import { answerIn } from "../calls";
import { type History, type Single, withCallsBefore } from "../../failures/history";
import type { Observed, Session } from "../../runner/session";
import { asMistake, isFailedExpect, Mistake } from "../../failures/mistake";
import { reproduce } from "../../failures/reproduce";
import { showCall } from "../../failures/show-call";

/** What Jest attaches to a failed `toBe` or `toEqual`. */
interface MatcherResult {
  actual?: unknown;
  expected?: unknown;
  /** True under `not`. */
  pass?: boolean;
}

/** The student's mistake, where the error is one. Otherwise the error as it is. */
export function explainBodyError(error: unknown, history: History, session: Session): unknown {
  if (isFailedExpect(error)) return mistakeOfExpect(error, history, session);
  return asMistake(error) ?? mistakeOfMissingObject(error, history, session) ?? error;
}

function mistakeOfExpect(error: unknown, history: History, session: Session): Mistake {
  const mistake = asMistake(error)!;
  const { last } = history;
  if (!last) return mistake;
  const { matcherResult: result = {} } = error as { matcherResult?: MatcherResult };
  const latestValue = history.before(Infinity).findLast(({ signature }) => signature.returns.kind !== "void");
  const isCompared = latestValue && "actual" in result && Object.is(result.actual, latestValue.returned);
  const isAboutLast =
    !needsNoObject(last.signature) || /^expect\(received\)\.(rejects|resolves)/.test(mistake.message);
  if (!isCompared && !isAboutLast) return mistake;

  const call = isCompared ? latestValue : last;
  // What follows that heading speaks for itself.
  const difference = mistake.message.replace(/^expect\(received\)\.to(Be|Equal|StrictEqual)\(.*\s+/, "");
  const shouldThrow = !call.threw && mistake.message.startsWith("expect(received).rejects");
  const placed = mistakeAfter({ ...call, shouldThrow }, difference, history, session);
  if (!isCompared || result.pass) return placed;
  const asText = (value: unknown): string => JSON.stringify(encode(value));
  const passes = (observed: Observed): boolean =>
    observed.outcome === "returned" && asText(answerIn(observed, 0)?.returned) === asText(result.expected);
  return placed.with({
    method: call.signature,
    failing: { call, earlier: history.before(call.earlier), watch: { value: true }, passes },
  });
}

/** The reference has passed this body. So where it finds no object to call a required method on, the student gave none. */
function mistakeOfMissingObject(error: unknown, history: History, session: Session): Mistake | undefined {
  const [, method] =
    /^Cannot read properties of (?:null|undefined) \(reading '(\w+)'\)$/.exec(messageOf(error)) ?? [];
  const isRequired = session.assignment.signatures.some(
    ({ kind, name }) => kind === "instance" && name === method,
  );
  const call = history
    .before(Infinity)
    .findLast(
      ({ signature: { returns } }) =>
        involves(returns, "class") && involves(returns, "nullable", "array", "list", "map"),
    );
  if (!isRequired || !call) return undefined;
  const lack = call.returned === null ? "the result is null" : "the result lacks it";
  return mistakeAfter(call, `The check needs an object to call ${method} on, but ${lack}.`, history, session);
}

function mistakeAfter(call: Single, problem: string, history: History, { program }: Session): Mistake {
  const message = `After ${showCall(call, program.notation)}:\n${problem}`;
  if (needsNoObject(call.signature)) return new Mistake(message, { call: reproduce([call], program) });
  const earlier = history.before(call.earlier).filter(({ signature }) => !needsNoObject(signature));
  const alone = new Mistake(message, { call: call.on ? undefined : reproduce([call], program) });
  return withCallsBefore(alone, call, earlier, program);
}
