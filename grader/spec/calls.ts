import type { Signature } from "../assignment/signature";
import { mapLeaves } from "../assignment/value-type";
import type { Program } from "../languages/language";
import type { Evidence, Figure } from "../results/results";
import type { SharedRows, Stage } from "../sandbox/protocol";
import { decode, encode, type Handle, type Wire } from "../sandbox/values";
import { mistakeIn } from "./explain";
import { argumentFigures, figureOf, stageFigures } from "./figures";
import type { Observed, Session } from "./host";
import { type Leads, Mistake } from "./mistake";
import { reproduce } from "./reproduce";
import { showCall } from "./show";
import { describeMisfit, findMisfit, leadsOfMisfit } from "./value-types";

export interface Call {
  signature: Signature;
  args: readonly unknown[];
  wire: Wire[];
  /** The object whose method it is. */
  on?: Handle;
  stage?: Stage;
  shouldThrow?: boolean;
  /** How its check wants it shown. */
  showing?: { printsArguments: boolean; draw?: (args: unknown[]) => Figure[] };
}

/** What a call that returned left behind. */
export interface Answer {
  returned: unknown;
  argsAfter: unknown[];
  sharedRows?: SharedRows;
  printed: string;
  files?: Map<string, string>;
  ranOut?: boolean;
  /** Only in a solution's answer. */
  intTooLargeForJava?: number;
  /** A whole program's exit status. */
  status?: number;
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
  const sent = args.map((value: unknown, index) => {
    const { type } = parameters[index];
    // A guest gets 0 for -0, and a rule must see what the guest got.
    return /\b(int|double)\b/.test(type) ? mapLeaves(value, type, (leaf) => (leaf === 0 ? 0 : leaf)) : value;
  });
  return { signature, args: sent, wire: sent.map((value) => encode(value)) };
}

/** The answer to the call at `index` of a batch, if that call returned. */
export function answerIn({ results, ranOut }: Observed, index: number): Answer | undefined {
  const result = results?.[index];
  return (
    result && {
      returned: decode(result.value),
      argsAfter: (result.argsAfter && (decode(result.argsAfter) as unknown[])) ?? [],
      sharedRows: result.sharedRows,
      printed: result.printed ?? "",
      files: result.files && new Map(result.files),
      ranOut,
      status: result.status,
    }
  );
}

/** The same, but throws the Mistake if it did not. */
export function answerTo(call: Call, index: number, observed: Observed, session: Session): Answer {
  const answer = answerIn(observed, index);
  if (answer) return answer;
  const { program } = session;
  const attempted = {
    signature: call.signature,
    args: call.args,
    stage: call.stage,
    text: showCall(call, program.notation),
    evidence: {
      call: reproduce([call], program),
      figures: givenFigures(call, ""),
    },
  };
  throw mistakeIn(observed, attempted, session);
}

/** After this, a spec can use the value as its type says without crashing on a student's nonsense. */
export function expectType(call: Call, name: string, value: unknown, type: string, program: Program): void {
  const misfit = type === "void" ? undefined : findMisfit(value, type);
  if (!misfit) return;
  const figures = [figureOf(name, value, type, misfit.path)];
  throw mistakeAbout(call, describeMisfit(name, misfit), program, { figures }, leadsOfMisfit(misfit));
}

export function mistakeAbout(
  call: Call,
  problem: string,
  program: Program,
  { figures = [], printed }: Evidence,
  leads: Leads = {},
): Mistake {
  return new Mistake(
    `${showCall(call, program.notation)}: ${problem}`,
    {
      call: reproduce([call], program),
      figures: [...givenFigures(call, ", given"), ...figures],
      printed,
    },
    { ...leads, method: call.signature, way: problem },
  );
}

function givenFigures({ signature, args, stage, showing }: Call, suffix: string): Figure[] {
  const ofArguments = stage?.commandLine ? [] : argumentFigures(signature, args, suffix);
  return [...(showing?.draw?.([...args]) ?? ofArguments), ...(stage ? stageFigures(stage) : [])];
}
