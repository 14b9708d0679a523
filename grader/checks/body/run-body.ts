import * as fc from "fast-check";
import { deriveSeed } from "../../common/hash";
import { Mistake } from "../../failures/mistake";
import type { Session } from "../../runner/session";
import type { AnyMethods, Tools } from "../api";
import type { Trace } from "../trace";
import { Caller } from "./caller";
import { explainBodyError } from "./errors";
import { mainOf, runMain } from "./run-main";
import { expectSignatures } from "./signatures";

export type Body = (tools: Tools<AnyMethods>) => Promise<void>;

/** The tools that are passed to a check's body, and to a simulation. */
export function toolsFor(
  session: Session,
  trace?: Trace,
  caller = new Caller(session, trace),
): Omit<Tools<AnyMethods>, "sample"> {
  const { single, batch } = caller.callersFor(
    session.assignment.signatures.filter(({ kind }) => kind !== "instance"),
  );
  return {
    student: single,
    batch,
    expectSignatures: () => expectSignatures(session),
    expectThrows: (call, throws, message) => caller.expectThrows(call, throws, message),
    observe: (calls) => caller.observe(calls),
    runMain(options) {
      trace?.methods.add(mainOf(session, options?.module));
      return runMain(session, options);
    },
  };
}

export function samplerFor(seed: number): Tools<AnyMethods>["sample"] {
  let samples = 0;
  return (arbitrary, numRuns) =>
    fc.sample(arbitrary, { seed: deriveSeed(seed, samples++), numRuns, unbiased: true });
}

export async function runBody(body: Body, seed: number, session: Session, trace: Trace): Promise<void> {
  const caller = new Caller(session, trace);
  try {
    await body({ ...toolsFor(session, trace, caller), sample: samplerFor(seed) });
  } catch (error) {
    const mistake = error instanceof Mistake ? error : caller.fatalMistake;
    throw mistake ?? explainBodyError(error, caller.history, session);
  }
  // Otherwise a missing method would pass `rejects.toThrow()`.
  if (caller.fatalMistake) throw caller.fatalMistake;
  if (session.requests.answered < session.requests.made)
    throw new Error("it ends before its calls do. Is an `await` missing?");
  if (session.requests.made === 0)
    throw new Error("it never calls the student's code, so anything would pass it");
}
