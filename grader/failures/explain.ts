import { needsNoObject, type Signature } from "../types/signature";
import { involves } from "../types/value-type";
import { count, cut, linesIn, listOf } from "../common/words";
import type { Evidence, Hint, SourceLocation } from "../results/results";
import { endsGuest, type CaseSetup } from "../sandbox/protocol";
import { mistakeInDeclaration } from "./declaration";
import { hintOn } from "./hints";
import type { Observed, Session } from "../runner/session";
import { Mistake } from "./mistake";
import { nearMiss } from "./similar-name";
import { sizeOf } from "../types/size";

/** A stack holds some thousands of calls. */
const LARGE_CASE = 1000;

export interface Attempted {
  signature: Signature;
  /** The call, as the student would write it. */
  text: string;
  args?: readonly unknown[];
  setup?: CaseSetup;
  evidence?: Evidence;
}

/** Words every way in which a call can fail to return. */
export function mistakeIn(observed: Observed, attempted: Attempted, session: Session): Mistake {
  if (observed.outcome === "missing") return mistakeOfMissing(observed, attempted.signature, session);
  if (observed.outcome === "not-callable") return mistakeOfUncallable(observed, attempted, session);
  if (observed.outcome === "not-compiled") {
    const { message, location } = session.program.uncompiled!.get(observed.loading!)!;
    const diagnostics = { wasNotCalled: true, way: `${observed.loading} not compiled` };
    return new Mistake(`This check needs code that does not compile. ${message}`, { location }, diagnostics);
  }
  const location = locationOf(observed, session);
  const subject = observed.loading ? `While loading, ${observed.loading}` : attempted.text;
  const where = location ? ` at ${location.file}:${location.line}` : "";
  const cause = observed.outcome === "threw" ? session.program.causeOf(observed.error) : undefined;
  const isInputExhausted =
    observed.outcome === "input-exhausted" || (observed.ranOut && cause === "end-of-input");
  const input = count(linesIn(attempted.setup?.input ?? "").length, "line");
  const ending = isInputExhausted
    ? `asks for more input${where}, but there is no more: it was given ${input}.`
    : describeEnding(observed, where, attempted, session);
  const remark =
    observed.ranOut && !isInputExhausted && attempted.setup?.input
      ? "\nBy then it had read all of its input."
      : "";
  return new Mistake(
    `${subject} ${ending}${remark}`,
    { ...(!observed.loading && attempted.evidence), location, printed: observed.printed },
    {
      hint:
        cause === "recursion"
          ? hintOnRecursion(attempted)
          : cause === "closed-input"
            ? hintOn("reads-after-closing")
            : undefined,
      thrownAt: location,
      endedGuest: endsGuest(observed),
      fallbackHint: isInputExhausted
        ? hintOn("reads-past-input")
        : cause === "index"
          ? hintOn("index-outside-array")
          : undefined,
      method: attempted.signature,
      wasNotCalled: observed.loading !== undefined,
      way: `${observed.loading ?? attempted.signature.name} ${observed.outcome}`,
    },
  );
}

function describeEnding(
  observed: Observed,
  where: string,
  { setup }: Attempted,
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
      return `ran out of memory: the limit is ${limits.memoryMB} MB. Look for something that grows without end.`;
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
  { signature, text }: Attempted,
  { program }: Session,
): Mistake {
  const mistake = mistakeInDeclaration(signature, member, program);
  if (mistake) return mistake;
  const due = signature.parameters
    .filter(({ type }) => involves(type, "class"))
    .map(({ type }) => program.showType(type));
  // Such as a number too large for Java's int.
  if (due.length === 0)
    throw new Error(`the arguments of ${text} do not fit the required types in this language`);
  return new Mistake(
    `${text} cannot be called: it takes ${listOf(due)}, and an object's class does not extend or implement that.`,
    {},
    { wasNotCalled: true, way: `${signature.name} not-callable` },
  );
}

function mistakeOfMissing(
  { members }: Extract<Observed, { outcome: "missing" }>,
  signature: Signature,
  { assignment, program }: Session,
): Mistake {
  const { kind, module, name } = signature;
  const diagnostics = { method: signature, wasNotCalled: true, way: `${name} missing` };
  if (kind === "constructor")
    return new Mistake(
      `The class ${name} is missing. It needs ${program.showSignature(signature)}.`,
      {},
      diagnostics,
    );
  const meant = nearMiss(signature, members, assignment.signatures);
  if (!meant)
    return new Mistake(
      `${name} is missing. ${module} needs ${program.showSignature(signature)}.`,
      {},
      diagnostics,
    );
  return new Mistake(
    `${name} is missing, but there is a ${meant}. The name must be exactly ${name}.`,
    {},
    { ...diagnostics, hint: hintOn("misnamed-method") },
  );
}

/** A recursion that is right overflows the stack too, if the case is large. An object or a program's input may be. */
function hintOnRecursion({ signature, args, setup }: Attempted): Hint {
  const isSmall = args && needsNoObject(signature) && !setup && sizeOf(args) < LARGE_CASE;
  return hintOn(isSmall ? "endless-recursion" : "deep-recursion");
}

/** The innermost line that is the student's own. */
function locationOf(observed: Observed, { program }: Session): SourceLocation | undefined {
  if (!("frames" in observed)) return undefined;
  for (const frame of observed.frames.slice(0, 20)) {
    const location = program.locate(frame);
    if (location) return location;
  }
  return undefined;
}
