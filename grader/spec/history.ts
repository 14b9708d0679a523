import type { Program } from "../languages/language";
import type { Call } from "./calls";
import { Mistake } from "./mistake";
import { reproduce, type Step } from "./reproduce";
import { NamedHandle, showCall } from "./show";

const MOST_LISTED = 20;

/** The single calls that made or changed objects in one check, to show what led to a failure. */
export class History {
  private readonly steps: Step[] = [];

  get length(): number {
    return this.steps.length;
  }

  add({ signature, args }: Call, on: NamedHandle | undefined, made: NamedHandle | undefined): void {
    this.steps.push({ signature, args, on, made });
  }

  /** The mistake, with those of the first `end` calls that touched its objects. */
  addTo(mistake: Mistake, call: Call, end: number, program: Program): Mistake {
    const { message, evidence, leads } = mistake;
    const earlier = this.leadingTo(call, end);
    if (earlier.length === 0) return mistake;
    // An object from a batch has no statement that makes it.
    const isWhole = [...earlier, call]
      .flatMap(handlesIn)
      .every((handle) => earlier.some(({ made }) => made === handle));
    const statements = isWhole ? reproduce([...earlier, call], program) : undefined;
    if (statements) return new Mistake(message, { ...evidence, call: statements }, leads);

    const lines = earlier.map(
      (step) => (step.made ? `${step.made.name} = ` : "") + showCall(step, program.notation),
    );
    const left = lines.length - MOST_LISTED;
    if (left > 1) lines.splice(MOST_LISTED / 2, left, `… ${left} more calls`);
    const figures = [{ label: "the calls before it", lines }, ...(evidence.figures ?? [])];
    return new Mistake(message, { ...evidence, call: undefined, figures }, leads);
  }

  private leadingTo(call: Call, end: number): Step[] {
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

function handlesIn({ on, made, args }: Step): NamedHandle[] {
  return [on, made, ...args].filter((each) => each instanceof NamedHandle);
}
