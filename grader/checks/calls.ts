import { mistakeIn } from "../failures/explain";
import { argumentFigures, figureOf, setupFigures } from "../failures/figures";
import { hintsForMismatch } from "../failures/hints";
import { type Diagnostics, Mistake } from "../failures/mistake";
import { reproduce } from "../failures/reproduce";
import { showCall } from "../failures/show-call";
import type { Program } from "../languages/language";
import type { Evidence, Figure } from "../results/results";
import type { Observed, Session } from "../runner/session";
import type { CaseSetup, SharedRows } from "../sandbox/protocol";
import { describeMismatch, findMismatch } from "../types/mismatch";
import type { Signature } from "../types/signature";
import { mapLeaves, type ValueType } from "../types/value-type";
import { decode, encode, type Handle, type Wire } from "../types/wire";

export interface Call {
  signature: Signature;
  args: readonly unknown[];
  wire: Wire[];
  /** The object whose method it is. */
  on?: Handle;
  setup?: CaseSetup;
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
    const mismatch = findMismatch(args[index], parameter.type);
    if (mismatch) throw new Error(`in a call of ${name}, ${describeMismatch(parameter.name, mismatch)}`);
  });
  // A guest gets 0 for -0, and a rule must see what the guest got.
  const sent = parameters.map(({ type }, index) =>
    mapLeaves(args[index], type, (leaf) => (leaf === 0 ? 0 : leaf)),
  );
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
    setup: call.setup,
    text: showCall(call, program.notation),
    evidence: {
      call: reproduce([call], program),
      figures: givenFigures(call, ""),
    },
  };
  throw mistakeIn(observed, attempted, session);
}

/** After this, a spec can use the value as its type says without crashing on a student's nonsense. */
export function expectType(
  call: Call,
  name: string,
  value: unknown,
  type: ValueType,
  program: Program,
): void {
  const mismatch = findMismatch(value, type);
  if (!mismatch) return;
  const figures = [figureOf(name, value, type, mismatch.path)];
  throw mistakeAbout(
    call,
    describeMismatch(name, mismatch),
    program,
    { figures },
    hintsForMismatch(mismatch),
  );
}

export function mistakeAbout(
  call: Call,
  problem: string,
  program: Program,
  { figures = [], printed }: Evidence,
  diagnostics: Diagnostics = {},
): Mistake {
  return new Mistake(
    `${showCall(call, program.notation)}: ${problem}`,
    {
      call: reproduce([call], program),
      figures: [...givenFigures(call, ", given"), ...figures],
      printed,
    },
    { ...diagnostics, method: call.signature, way: problem },
  );
}

function givenFigures({ signature, args, setup, showing }: Call, suffix: string): Figure[] {
  const ofArguments = setup?.commandLine ? [] : argumentFigures(signature, args, suffix);
  return [...(showing?.draw?.([...args]) ?? ofArguments), ...(setup ? setupFigures(setup) : [])];
}
