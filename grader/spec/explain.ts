import type { Signature } from "../assignment/signature";
import { count, cut } from "../common/words";
import type { Figure, SourceLocation } from "../results/results";
import { mistakeInDeclaration } from "./declaration";
import type { Observed, Session } from "./host";
import { Mistake } from "./mistake";
import { nearMiss } from "./near-miss";

export interface Attempted {
  signature: Signature;
  /** The call, as the student would write it. */
  text: string;
  figures?: Figure[];
}

/** Words every way in which a call can fail to return. */
export function mistakeIn(observed: Observed, attempted: Attempted, session: Session): Mistake {
  if (observed.outcome === "missing")
    return new Mistake(describeMissing(observed, attempted.signature, session));
  if (observed.outcome === "unfit") {
    const mistake = mistakeInDeclaration(attempted.signature, observed.member, session.program);
    if (mistake) return mistake;
    // Such as a number too large for Java's int.
    throw new Error(`the arguments of ${attempted.text} do not fit the required types in this language`);
  }
  const location = locationOf(observed, session);
  const subject = observed.loading ? `While loading, ${observed.loading}` : attempted.text;
  const where = location ? ` at ${location.file}:${location.line}` : "";
  return new Mistake(`${subject} ${describeEnding(observed, where, session)}`, {
    figures: observed.loading ? [] : attempted.figures,
    location,
    printed: observed.printed,
  });
}

function describeEnding(observed: Observed, where: string, { assignment: { limits } }: Session): string {
  switch (observed.outcome) {
    case "threw": {
      const advice = /call stack size|^StackOverflowError/.test(observed.error)
        ? " (a recursion that never ends?)"
        : "";
      return `threw${where}: ${cut(observed.error, 500)}${advice}`;
    }
    case "exited":
      return `exited the program${where}, with status ${observed.status}. It should return instead.`;
    case "timed-out":
      return `timed out: a check may take ${count(limits.cpuSeconds, "second")}. Look for a loop that never ends.`;
    case "out-of-memory":
      return `ran out of memory: the limit is ${limits.memoryMB} MB. Look for something that grows without end.`;
    case "flooded":
      return `printed more than ${limits.outputKB} KB, so its output was cut and it was stopped.`;
    case "oversized":
      return "made a value far too large to be right.";
    default:
      return "crashed the program that ran it.";
  }
}

function describeMissing(
  { members }: Extract<Observed, { outcome: "missing" }>,
  signature: Signature,
  session: Session,
): string {
  if (signature.kind === "constructor")
    return `The class ${signature.name} is missing. It needs ${session.program.showSignature(signature)}.`;
  const meant = nearMiss(signature, members, session.assignment.signatures);
  return meant
    ? `${signature.name} is missing, but there is a ${meant}. The name must be exactly ${signature.name}.`
    : `${signature.name} is missing. ${signature.module} needs ${session.program.showSignature(signature)}.`;
}

/** The innermost line that is the student's own. */
function locationOf(observed: Observed, { program }: Session): SourceLocation | undefined {
  if (observed.outcome !== "threw" && observed.outcome !== "exited") return undefined;
  for (const frame of observed.frames.slice(0, 20)) {
    const location = program.locate(frame);
    if (location) return location;
  }
  return undefined;
}
