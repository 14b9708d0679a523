import { type Call, showCall } from "../failures/call";
import { mistakeIn } from "../failures/explain";
import { argumentFigures, figureOf, setupFigures } from "../failures/figures";
import { hintsForMismatch } from "../failures/hints";
import { type Advice, Mistake } from "../failures/mistake";
import { reproduce } from "../failures/reproduce";
import type { Program } from "../languages/language";
import type { Evidence, Figure } from "../results/results";
import type { Observed, Session } from "../runner/session";
import type { SharedRows } from "../sandbox/protocol";
import { describeMismatch, findMismatch } from "../types/mismatch";
import type { Signature } from "../types/signature";
import { mapLeaves, type ValueType } from "../types/value-type";
import { decode, encode } from "../types/wire";

/** The result and the side effects of a call that returned. */
export interface Answer {
  returned: unknown;
  argsAfter: unknown[];
  sharedRows?: SharedRows;
  printed: string;
  files?: Map<string, string>;
  /** Whether it tried to read at the end of its input. */
  ranOut?: boolean;
  /** Only in the answers of the reference and its alternatives: see int-range.ts. */
  intTooLargeForJava?: number;
  /** A whole program's exit status. */
  status?: number;
}

export const RESULT = "the result";

/** Arguments that do not fit the signature are the spec's fault, so they throw an ordinary Error rather than a Mistake. */
export function prepareCall(signature: Signature, args: readonly unknown[]): Call {
  const { name, parameters } = signature;
  if (!Array.isArray(args) || args.length !== parameters.length) {
    throw new Error(`a call of ${name} needs a list of ${parameters.length} arguments`);
  }
  parameters.forEach((parameter, index) => {
    const mismatch = findMismatch(args[index], parameter.type);
    if (mismatch) throw new Error(`in a call of ${name}, ${describeMismatch(parameter.name, mismatch)}`);
  });
  // The guest receives -0 as 0, and a rule must see the same value.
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

/** Like `answerIn`, but throws a Mistake if the call did not return. */
export function answerTo(call: Call, observed: Observed, session: Session, index = 0): Answer {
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

/** Throws a Mistake unless the value has this type, so that a spec never crashes on a student's wrong value. */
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

/** A Mistake that shows the call, its arguments and the code to paste, as well as the problem. */
export function mistakeAbout(
  call: Call,
  problem: string,
  program: Program,
  { figures = [], printed }: Evidence = {},
  advice?: Advice,
): Mistake {
  return new Mistake(`${showCall(call, program.notation)}: ${problem}`, {
    evidence: {
      call: reproduce([call], program),
      figures: [...givenFigures(call, ", given"), ...figures],
      printed,
    },
    advice,
    origin: { method: call.signature, summary: problem },
  });
}

/** Whether the assertion returns without throwing. */
export function succeeds(assertion: () => void): boolean {
  try {
    assertion();
    return true;
  } catch {
    return false;
  }
}

function givenFigures({ signature, args, setup, draw }: Call, suffix: string): Figure[] {
  const ofArguments = setup?.commandLine ? [] : argumentFigures(signature, args, suffix);
  return [...(draw?.([...args]) ?? ofArguments), ...(setup ? setupFigures(setup) : [])];
}
