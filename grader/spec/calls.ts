import type { Signature } from "../assignment/signature";
import type { Figure } from "../results/results";
import type { SharedRows } from "../sandbox/protocol";
import { decode, encode, type Wire } from "../sandbox/values";
import { mistakeIn } from "./explain";
import { argumentFigures, figureOf } from "./figures";
import type { Observed, Session } from "./host";
import { Mistake } from "./mistake";
import { showCall } from "./show";
import { describeMisfit, findMisfit } from "./value-types";

export interface Call {
  signature: Signature;
  args: readonly unknown[];
  wire: Wire[];
}

/** What a call that returned left behind. */
export interface Answer {
  returned: unknown;
  argsAfter: unknown[];
  sharedRows?: SharedRows;
  printed: string;
}

export const RESULT = "the result";

/** Arguments that do not fit the signature are the spec's fault, and must never be held against a student. */
export function prepareCall(signature: Signature, args: readonly unknown[]): Call {
  const { name, parameters } = signature;
  if (!Array.isArray(args) || args.length !== parameters.length) {
    throw new Error(`a call of ${name} needs a list of ${parameters.length} arguments`);
  }
  parameters.forEach((parameter, index) => {
    const misfit = findMisfit(args[index], parameter.type);
    if (misfit) throw new Error(`in a call of ${name}, ${describeMisfit(parameter.name, misfit)}`);
  });
  return { signature, args, wire: args.map((value) => encode(value)) };
}

/** Throws the Mistake if the call did not return. */
export function answerTo(call: Call, observed: Observed, session: Session): Answer {
  const { signature, args } = call;
  if (observed.outcome !== "returned") {
    throw mistakeIn(
      observed,
      { signature, text: showCall(signature, args), figures: argumentFigures(signature, args) },
      session,
    );
  }
  return {
    returned: decode(observed.value),
    argsAfter: (observed.argsAfter ?? []).map((value) => decode(value)),
    sharedRows: observed.sharedRows,
    printed: observed.printed ?? "",
  };
}

/** After this, a spec can use the value as its type says without crashing on a student's nonsense. */
export function expectType(call: Call, name: string, value: unknown, type: string): void {
  const misfit = type === "void" ? undefined : findMisfit(value, type);
  if (misfit)
    throw mistakeAbout(call, describeMisfit(name, misfit), [figureOf(name, value, type, misfit.path)]);
}

export function mistakeAbout(
  { signature, args }: Call,
  problem: string,
  figures: Figure[],
  printed?: string,
): Mistake {
  return new Mistake(`${showCall(signature, args)}: ${problem}`, {
    figures: [...argumentFigures(signature, args, ", given"), ...figures],
    printed,
  });
}
