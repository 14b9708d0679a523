import { type Call, showCall } from "../failures/call";
import { mistakeIn } from "../failures/explain";
import { argumentFigures, figureOf, setupFigures } from "../failures/figures";
import { hintsForMismatch } from "../failures/hints";
import { type Advice, Mistake } from "../failures/mistake";
import { reproduce } from "../failures/reproduce";
import type { Program } from "../languages/language";
import type { LanguageName } from "../languages/names";
import type { Evidence, Figure } from "../results/results";
import type { Observed, Session } from "../runner/session";
import type { SharedRows } from "../sandbox/protocol";
import { Callback } from "../types/callback";
import { describeMismatch, findMismatch } from "../types/mismatch";
import type { Signature } from "../types/signature";
import { isScalar, type Parameter, type ValueType } from "../types/value-type";
import { mapLeaves } from "../types/values";
import { decode, encode } from "../types/wire";

/** The result and the side effects of a call that returned. */
export interface Answer {
  returned: unknown;
  argsAfter: unknown[];
  sharedRows?: SharedRows;
  printed: string;
  files?: Map<string, string>;
  /** The arguments of each call of a callback that returns nothing. */
  callbacks?: unknown[];
  /** Only in a solution's answer: the exception that it threw on purpose, instead of returning. */
  thrown?: Thrown;
  /** Whether it tried to read at the end of its input. */
  ranOut?: boolean;
  /** Only in the answers of the reference and its alternatives: see int-range.ts. */
  intTooLargeForJava?: number;
  /** A whole program's exit status. */
  status?: number;
}

export interface Thrown {
  /** The class. Absent for a JavaScript value that is no Error. */
  name?: string;
  /** Set if the class is built into that language, so that other languages do not have it. */
  language?: LanguageName;
}

export const RESULT = "the result";

/** Arguments that do not fit the signature are the spec's fault, so they throw an ordinary Error rather than a Mistake. */
export function prepareCall(signature: Signature, given: readonly unknown[]): Call {
  const { name, parameters } = signature;
  const written = Array.isArray(given) ? oneForEachParameter(given, parameters) : undefined;
  if (!written) throw new Error(`a call of ${name} needs a list of ${parameters.length} arguments`);
  const args = parameters.map((parameter, index) => prepareArgument(signature, parameter, written[index]));
  return { signature, args, wire: args.map((value) => encode(value)) };
}

export function prepareArgument({ name }: Signature, parameter: Parameter, given: unknown): unknown {
  if (given === undefined && parameter.isOptional) return undefined;
  const value = mapLeaves(given, parameter.type, (leaf, type) => {
    if (typeof leaf === "function") return new Callback({ arity: leaf.length, source: String(leaf) });
    if (isScalar(type, "BigInteger") && Number.isSafeInteger(leaf)) return BigInt(leaf as number);
    // The guest receives -0 as 0, and a rule must see the same value.
    return leaf === 0 ? 0 : leaf;
  });
  const mismatch = findMismatch(value, parameter.type);
  if (mismatch) throw new Error(`in a call of ${name}, ${describeMismatch(parameter.name, mismatch)}`);
  return value;
}

/** As in Java, a rest parameter takes either its elements or one array of them. Undefined if the count is wrong. */
export function oneForEachParameter(
  given: readonly unknown[],
  parameters: readonly Parameter[],
): unknown[] | undefined {
  const last = parameters.at(-1);
  const fixed = last?.isRest ? parameters.slice(0, -1) : parameters;
  if (fixed.slice(given.length).some(({ isOptional }) => !isOptional)) return undefined;
  const rest = given.slice(fixed.length);
  const args = fixed.map((_, index) => given[index]);
  if (!last?.isRest) return rest.length === 0 ? args : undefined;
  const isPacked = rest.length === 1 && Array.isArray(rest[0]) && !findMismatch(rest[0], last.type);
  return [...args, isPacked ? rest[0] : rest];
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
      callbacks: result.callbacks && (decode(result.callbacks) as unknown[]),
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
      figures: givenFigures(call, "", program),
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
  const figures = [figureOf(name, value, type, program.notation, mismatch.path)];
  throw mistakeAbout(
    call,
    describeMismatch(name, mismatch, program.notation),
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
      figures: [...givenFigures(call, ", given", program), ...figures],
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

function givenFigures(
  { signature, args, setup, draw }: Call,
  suffix: string,
  { notation }: Program,
): Figure[] {
  const ofArguments = setup?.commandLine ? [] : argumentFigures(signature, args, notation, suffix);
  return [...(draw?.([...args]) ?? ofArguments), ...(setup ? setupFigures(setup) : [])];
}
