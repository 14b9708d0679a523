import * as fc from "fast-check";
import { deriveSeed } from "../common/hash";
import type { AnyMethods, Tools } from "./api";
import { explainBodyError } from "./body-errors";
import { Caller } from "./caller";
import type { Session } from "./host";
import { Mistake } from "./mistake";
import type { Notes } from "./notes";
import { mainOf, runMain } from "./run-main";
import { expectSignatures } from "./signatures";

export type Body = (tools: Tools<AnyMethods>) => Promise<void>;

/** What a check's body and a simulation get. */
export function toolsFor(
  session: Session,
  notes?: Notes,
  caller = new Caller(session, notes),
): Omit<Tools<AnyMethods>, "sample"> {
  const [student, batch] = caller.methods(
    session.assignment.signatures.filter(({ kind }) => kind !== "instance"),
  );
  return {
    student,
    batch,
    expectSignatures: () => expectSignatures(session),
    expectThrows: (call, throws) => caller.expectThrows(call, throws),
    runMain(options) {
      notes?.methods.add(mainOf(session));
      return runMain(session, options);
    },
  };
}

export async function runBody(body: Body, seed: number, session: Session, notes: Notes): Promise<void> {
  const caller = new Caller(session, notes);
  let samples = 0;
  const sample: Tools<AnyMethods>["sample"] = (arbitrary, numRuns) =>
    fc.sample(arbitrary, { seed: deriveSeed(seed, samples++), numRuns, unbiased: true });
  try {
    await body({ ...toolsFor(session, notes, caller), sample });
  } catch (error) {
    const mistake = error instanceof Mistake ? error : caller.breakdown;
    throw mistake ?? explainBodyError(error, caller.history, session);
  }
  // Or a method that is missing would pass `rejects.toThrow()`.
  if (caller.breakdown) throw caller.breakdown;
  if (session.requests.answered < session.requests.made)
    throw new Error("it ends before its calls do. Is an `await` missing?");
  if (session.requests.made === 0)
    throw new Error("it never calls the student's code, so anything would pass it");
}
