import { count, cut, linesIn, listOf } from "../common/words";
import type { Program } from "../languages/language";
import type { Evidence, Hint, SourceLocation } from "../results/results";
import type { Observed, Session } from "../runner/session";
import { endsGuest, type CaseSetup } from "../sandbox/protocol";
import { needsNoObject, type Signature } from "../types/signature";
import { sizeOf } from "../types/size";
import { involves } from "../types/value-type";
import { mistakeInDeclaration } from "./declaration";
import { builtInHint } from "./hints";
import { type Advice, Mistake } from "./mistake";
import { findSimilarName } from "./similar-name";

/** A correct recursion may overflow the stack on a case of this size. */
const LARGE_CASE = 1000;

export interface AttemptedCall {
  signature: Signature;
  /** The call, as the student would write it. */
  text: string;
  args?: readonly unknown[];
  setup?: CaseSetup;
  evidence?: Evidence;
}

/** Explains why a call did not return. */
export function mistakeIn(observed: Observed, attempted: AttemptedCall, session: Session): Mistake {
  if (observed.outcome === "missing") return mistakeOfMissing(observed, attempted.signature, session);
  if (observed.outcome === "not-callable") return mistakeOfUncallable(observed, attempted, session);
  if (observed.outcome === "not-compiled") {
    const { message, location } = session.program.uncompiled!.get(observed.loading!)!;
    return new Mistake(`This check needs code that does not compile. ${message}`, {
      evidence: { location },
      origin: { wasNotCalled: true, summary: `${observed.loading} not compiled` },
    });
  }
  return mistakeWhileRunning(observed, attempted, session);
}

/** An instructor's test has no signature. */
type Attempt = Omit<AttemptedCall, "signature"> & { signature?: Signature };

export function mistakeWhileRunning(observed: Observed, attempted: Attempt, session: Session): Mistake {
  const { loading, outcome, ranOut, printed } = observed;
  const location = locationOf(observed, session);
  const where = location ? ` at ${location.file}:${location.line}` : "";
  const cause = observed.outcome === "threw" ? session.program.causeOf(observed.error) : undefined;
  const subject = loading ? `While loading, ${loading}` : attempted.text;
  const input = attempted.setup?.input ?? "";
  const details = {
    evidence: { ...(!loading && attempted.evidence), location, printed },
    origin: {
      method: attempted.signature,
      wasNotCalled: loading !== undefined,
      endedGuest: endsGuest(observed),
      thrownAt: location,
      summary: `${loading ?? attempted.signature?.name} ${outcome}`,
    },
  };

  if (outcome === "input-exhausted" || (ranOut && cause === "end-of-input")) {
    const lines = count(linesIn(input).length, "line");
    const message = `${subject} asks for more input${where}, but there is no more: it was given ${lines}.`;
    const hint = !attempted.setup && attempted.args?.length ? "asks-for-its-arguments" : "reads-past-input";
    return new Mistake(message, { ...details, advice: { fallbackHint: builtInHint(hint) } });
  }
  const message = `${subject} ${describeEnding(observed, where, attempted, session)}`;
  const mistake = new Mistake(message, { ...details, advice: adviceFor(cause, attempted, location) });
  return ranOut && input ? mistake.withLine("By then it had read all of its input.") : mistake;
}

function adviceFor(
  cause: ReturnType<Program["causeOf"]>,
  attempted: Attempt,
  location?: SourceLocation,
): Advice {
  if (cause === "recursion") return { hint: recursionHint(attempted) };
  if (cause === "closed-input") return { hint: builtInHint("reads-after-closing") };
  const isDeliberate = /\b(throw|raise)\b/.test(location?.text ?? "");
  if (cause === "index" && !isDeliberate) return { fallbackHint: builtInHint("index-outside-array") };
  return {};
}

function describeEnding(
  observed: Observed,
  where: string,
  { setup }: Attempt,
  { assignment: { limits, fileAccess } }: Session,
): string {
  switch (observed.outcome) {
    case "threw":
      return `threw${where}: ${cut(observed.error, 500)}`;
    case "exited":
      return `exited the program${where}, with status ${observed.status}. It should return instead.`;
    case "timed-out":
      return `timed out: a check may take ${count(limits.cpuSeconds, "second")}. Look for a loop that never ends, or for far more work than is needed.`;
    case "out-of-memory":
      return `ran out of memory: the limit is ${limits.memoryMB} MB. Look for something that never stops growing.`;
    case "output-limit":
      if (setup && fileAccess) return `printed or wrote more than ${limits.outputKB} KB, so it was stopped.`;
      return `printed more than ${limits.outputKB} KB, so its output was cut and it was stopped.`;
    case "result-too-large":
      return "made a value far too large to be right.";
    default:
      return "crashed the program that ran it.";
  }
}

function mistakeOfUncallable(
  { member }: Extract<Observed, { member: unknown }>,
  { signature, text }: AttemptedCall,
  { program }: Session,
): Mistake {
  const mistake = mistakeInDeclaration(signature, member, program);
  if (mistake) return mistake;
  const classes = signature.parameters
    .filter(({ type }) => involves(type, "class"))
    .map(({ type }) => program.showType(type));
  // The spec is at fault, for example with a number that is too large for Java's int.
  if (classes.length === 0)
    throw new Error(`the arguments of ${text} do not fit the required types in this language`);
  return new Mistake(
    `${text} cannot be called: it takes ${listOf(classes)}, and an object's class does not extend or implement that.`,
    { origin: { wasNotCalled: true, summary: `${signature.name} not-callable` } },
  );
}

function mistakeOfMissing(
  { members }: Extract<Observed, { outcome: "missing" }>,
  signature: Signature,
  { assignment, program }: Session,
): Mistake {
  const { kind, module, name } = signature;
  const origin = { method: signature, wasNotCalled: true, summary: `${name} missing` };
  const required = program.showSignature(signature);
  if (kind === "constructor")
    return new Mistake(`The class ${name} is missing. It needs ${required}.`, { origin });
  const similar = findSimilarName(signature, members, assignment.signatures);
  if (!similar) return new Mistake(`${name} is missing. ${module} needs ${required}.`, { origin });
  return new Mistake(`${name} is missing, but there is a ${similar}. The name must be exactly ${name}.`, {
    origin,
    advice: { hint: builtInHint("misnamed-method") },
  });
}

/** We call a recursion endless only on a small case. The size of an object or of a program's input is unknown. */
function recursionHint({ signature, args, setup }: Attempt): Hint {
  const isSmall = args && signature && needsNoObject(signature) && !setup && sizeOf(args) < LARGE_CASE;
  return builtInHint(isSmall ? "endless-recursion" : "deep-recursion");
}

/** The innermost stack frame in the student's own code. */
function locationOf(observed: Observed, { program }: Session): SourceLocation | undefined {
  if (!("frames" in observed)) return undefined;
  for (const frame of observed.frames.slice(0, 20)) {
    const location = program.locate(frame);
    if (location) return location;
  }
  return undefined;
}
