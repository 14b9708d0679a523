import { isMap } from "../types/value-type";
import type { Program } from "../languages/language";
import { Handle } from "../types/wire";
import type { Call } from "../checks/calls";
import type { Observed } from "../runner/session";
import { Mistake } from "./mistake";
import { reproduce, type Step } from "./reproduce";
import { showCall } from "./show-call";

const MOST_LISTED = 20;
const LABEL = "the calls before it";

/** A call that was made by itself, and not in a batch. */
export interface Single extends Call, Pick<Step, "made" | "threw"> {
  /** How many single calls came before it. */
  earlier: number;
  observed?: Observed;
  /** As the spec got it. */
  returned?: unknown;
}

/** The single calls of one check, to show what led to a failure. */
export class History {
  /** Undefined after a batch. */
  last?: Single;
  private readonly singles: Single[] = [];

  get length(): number {
    return this.singles.length;
  }

  note(calls: readonly Call[], on: Handle | undefined): Single | undefined {
    this.last = calls.length === 1 ? { ...calls[0], on, earlier: this.length } : undefined;
    if (this.last) this.singles.push(this.last);
    return this.last;
  }

  before(end: number): Single[] {
    return this.singles.slice(0, end);
  }
}

/** The mistake, with earlier calls before its own: to paste where that can be, and otherwise as a figure. */
export function withCallsBefore(
  mistake: Mistake,
  call: Step,
  earlier: readonly Step[],
  program: Program,
): Mistake {
  if (earlier.length === 0) return mistake;
  const { message, evidence, diagnostics } = mistake;
  const steps = [...earlier, call];
  const statements = makesItsObjects(steps) ? reproduce(steps, program) : undefined;
  const others = evidence.figures?.filter(({ label }) => label !== LABEL) ?? [];
  if (statements)
    return new Mistake(message, { ...evidence, call: statements, figures: others }, diagnostics);

  const lines = earlier.map(
    (step) => (step.made ? `${step.made.name} = ` : "") + showCall(step, program.notation),
  );
  const left = lines.length - MOST_LISTED;
  if (left > 1) lines.splice(MOST_LISTED / 2, left, `… ${left} more calls`);
  return new Mistake(
    message,
    { ...evidence, call: undefined, figures: [{ label: LABEL, lines }, ...others] },
    diagnostics,
  );
}

/** Those of the earlier calls that touched this one's objects. */
export function leadingTo(call: Step, earlier: readonly Step[]): Step[] {
  const objects = new Set(handlesIn(call));
  const steps: Step[] = [];
  for (const step of earlier.toReversed()) {
    if (!handlesIn(step).some((handle) => objects.has(handle))) continue;
    for (const handle of handlesIn(step)) objects.add(handle);
    steps.push(step);
  }
  return steps.reverse();
}

/** An object from a batch or a list has no statement that makes it. */
export function makesItsObjects(steps: readonly Step[]): boolean {
  const known = new Set(steps.map(({ made }) => made));
  return steps.flatMap(handlesIn).every((handle) => known.has(handle));
}

function handlesIn({ on, made, args }: Step): Handle[] {
  const within = (value: unknown): Handle[] =>
    value instanceof Handle
      ? [value]
      : Array.isArray(value) || isMap(value)
        ? [...value].flatMap(within)
        : [];
  return within([on, made, args]);
}
