import type { Program } from "../languages/language";
import type { Observed } from "../runner/session";
import { isMap } from "../types/values";
import { Handle } from "../types/wire";
import { type Call, showCall } from "./call";
import type { Mistake } from "./mistake";
import { reproduce } from "./reproduce";

const MAX_LISTED_CALLS = 20;
const LABEL = "the calls before it";

/** A call that a body made on its own, rather than in a batch. */
export interface SingleCall extends Call {
  /** How many single calls came before it. */
  earlier: number;
  observed?: Observed;
  /** The result, as the spec received it. */
  returned?: unknown;
}

/** The single calls of one check, to show what led to a failure. */
export class History {
  /** Undefined after a batch. */
  last?: SingleCall;
  private readonly singles: SingleCall[] = [];

  get length(): number {
    return this.singles.length;
  }

  /** Returns the new entry, or undefined for a batch. */
  record(calls: readonly Call[], on: Handle | undefined): SingleCall | undefined {
    this.last = calls.length === 1 ? { ...calls[0], on, earlier: this.length } : undefined;
    if (this.last) this.singles.push(this.last);
    return this.last;
  }

  /** The calls before the one with this index. Default: all of them. */
  before(end = this.length): SingleCall[] {
    return this.singles.slice(0, end);
  }
}

/** Adds the earlier calls to a mistake: as code to paste if possible, and otherwise as a figure. */
export function withCallsBefore(
  mistake: Mistake,
  call: Call,
  earlier: readonly Call[],
  program: Program,
): Mistake {
  if (earlier.length === 0) return mistake;
  const steps = [...earlier, call];
  const statements = createsAllObjects(steps) ? reproduce(steps, program) : undefined;
  const others = mistake.evidence.figures?.filter(({ label }) => label !== LABEL) ?? [];
  if (statements) return mistake.with({ evidence: { call: statements, figures: others } });

  const lines = earlier.map(
    (step) => (step.made ? `${step.made.name} = ` : "") + showCall(step, program.notation),
  );
  const omitted = lines.length - MAX_LISTED_CALLS;
  if (omitted > 1) lines.splice(MAX_LISTED_CALLS / 2, omitted, `… ${omitted} more calls`);
  return mistake.with({ evidence: { call: undefined, figures: [{ label: LABEL, lines }, ...others] } });
}

/** The earlier calls that involved this call's objects, directly or through other objects. */
export function relatedCalls(call: Call, earlier: readonly Call[]): Call[] {
  const objects = new Set(handlesIn(call));
  const steps: Call[] = [];
  for (const step of earlier.toReversed()) {
    if (!handlesIn(step).some((handle) => objects.has(handle))) continue;
    for (const handle of handlesIn(step)) objects.add(handle);
    steps.push(step);
  }
  return steps.reverse();
}

/** False if an object came from a batch or a list, since no single call creates it. */
export function createsAllObjects(steps: readonly Call[]): boolean {
  const known = new Set(steps.map(({ made }) => made));
  return steps.flatMap(handlesIn).every((handle) => known.has(handle));
}

export function handlesIn({ on, made, args }: Call): Handle[] {
  return findHandles([on, made, args]);
}

function findHandles(value: unknown): Handle[] {
  if (value instanceof Handle) return [value];
  return Array.isArray(value) || isMap(value) ? [...value].flatMap(findHandles) : [];
}
