import { isMap } from "../assignment/value-type";
import type { Program } from "../languages/language";
import { Handle } from "../sandbox/values";
import { Mistake } from "./mistake";
import { reproduce, type Step } from "./reproduce";
import { showCall } from "./show";

const MOST_LISTED = 20;

/** The single calls that made or changed objects in one check, to show what led to a failure. */
export class History {
  private readonly steps: Step[] = [];

  get length(): number {
    return this.steps.length;
  }

  add(step: Step): void {
    this.steps.push(step);
  }

  /** The mistake, with those of the first `end` calls that touched its objects, or with all of them. */
  addTo(mistake: Mistake, call: Step, end: number, program: Program, which?: "all"): Mistake {
    const { message, evidence, leads } = mistake;
    const earlier = which ? this.steps.slice(0, end) : this.leadingTo(call, end);
    if (earlier.length === 0) return mistake;
    // An object from a batch or a list has no statement that makes it.
    const all = [...earlier, call];
    const known = new Set(all.map(({ made }) => made));
    const isWhole = all.flatMap(handlesIn).every((handle) => known.has(handle));
    const statements = isWhole ? reproduce(all, program) : undefined;
    if (statements) return new Mistake(message, { ...evidence, call: statements }, leads);

    const lines = earlier.map(
      (step) => (step.made ? `${step.made.name} = ` : "") + showCall(step, program.notation),
    );
    const left = lines.length - MOST_LISTED;
    if (left > 1) lines.splice(MOST_LISTED / 2, left, `… ${left} more calls`);
    const figures = [{ label: "the calls before it", lines }, ...(evidence.figures ?? [])];
    return new Mistake(message, { ...evidence, call: undefined, figures }, leads);
  }

  private leadingTo(call: Step, end: number): Step[] {
    const objects = new Set(handlesIn(call));
    const steps: Step[] = [];
    for (const step of this.steps.slice(0, end).reverse()) {
      if (!handlesIn(step).some((handle) => objects.has(handle))) continue;
      for (const handle of handlesIn(step)) objects.add(handle);
      steps.push(step);
    }
    return steps.reverse();
  }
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
