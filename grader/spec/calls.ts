import type { Signature } from "../assignment/signature";
import type { Figure } from "../results/results";
import type { SharedRows } from "../sandbox/protocol";
import { decode, encode, type Wire } from "../sandbox/values";
import { mistakeIn } from "./explain";
import { argumentFigures, figureOf } from "./figures";
import type { Observed, Session } from "./host";
import { Mistake } from "./mistake";
import { type NamedHandle, showCall } from "./show";
import { describeMisfit, findMisfit } from "./value-types";

export interface Call {
  signature: Signature;
  args: readonly unknown[];
  wire: Wire[];
  /** The object whose method it is. */
  on?: NamedHandle;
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
  const sent = args.map((value: unknown, index) =>
    /^(int|double)\b/.test(parameters[index].type) ? asSent(value) : value,
  );
  return { signature, args: sent, wire: sent.map((value) => encode(value)) };
}

/** A guest gets 0 for -0, and a rule must see what the guest got. */
function asSent(numbers: unknown): unknown {
  return Array.isArray(numbers) ? numbers.map(asSent) : (numbers as number) + 0;
}

/** The answer to the call at `index` of a batch. Throws the Mistake if that call did not return. */
export function answerTo(call: Call, index: number, observed: Observed, session: Session): Answer {
  const { signature, args } = call;
  const result = observed.results?.[index];
  if (!result) {
    const attempted = {
      signature,
      text: showCall(call),
      figures: argumentFigures(signature, args),
    };
    throw mistakeIn(observed, attempted, session);
  }
  return {
    returned: decode(result.value),
    argsAfter: (result.argsAfter && (decode(result.argsAfter) as unknown[])) ?? [],
    sharedRows: result.sharedRows,
    printed: result.printed ?? "",
  };
}

/** After this, a spec can use the value as its type says without crashing on a student's nonsense. */
export function expectType(call: Call, name: string, value: unknown, type: string): void {
  const misfit = type === "void" ? undefined : findMisfit(value, type);
  if (misfit)
    throw mistakeAbout(call, describeMisfit(name, misfit), [figureOf(name, value, type, misfit.path)]);
}

export function mistakeAbout(call: Call, problem: string, figures: Figure[], printed?: string): Mistake {
  return new Mistake(`${showCall(call)}: ${problem}`, {
    figures: [...argumentFigures(call.signature, call.args, ", given"), ...figures],
    printed,
  });
}
