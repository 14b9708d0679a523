// A sequence is a list of calls on objects. The judge numbers the objects itself, so a whole sequence is sent at once.

import { type Call, variableFor } from "../../failures/call";
import { handlesIn } from "../../failures/history";
import type { Observed, Session } from "../../runner/session";
import type { CallWatch, CaseSetup } from "../../sandbox/protocol";
import type { ValueType } from "../../types/value-type";
import { mapLeaves } from "../../types/values";
import { encode, Handle } from "../../types/wire";
import type { Answer } from "../calls";

export interface Step extends Call {
  /** It changes nothing in the reference, so the other steps' answers do not depend on it. */
  isQuery?: boolean;
}

export interface Sequence {
  steps: Step[];
  /** The reference's, for each step. */
  answers: Answer[];
}

/** Makes the calls in freshly loaded modules. A call that throws does not stop the later ones. */
export function runSteps(
  steps: readonly Step[],
  watchFor: (step: Step) => CallWatch,
  session: Session,
  setup?: CaseSetup,
): Promise<Observed[]> {
  session.reload(setup);
  return Promise.all(
    steps.map((step) =>
      session.call(step.signature, [step.wire], { ...watchFor(step), on: step.on?.id, as: step.made?.id }),
    ),
  );
}

/** The steps that pass the test, and whose objects are made by earlier ones that do. */
export function keepSteps(
  steps: readonly Step[],
  isKept: (step: Step, index: number) => boolean,
  makesObject: (index: number) => boolean = () => true,
): Step[] {
  const existing = new Set<number>();
  return steps.filter((step, index) => {
    const needed = handlesIn({ ...step, made: undefined });
    if (!isKept(step, index) || !needed.every(({ id }) => existing.has(id))) return false;
    if (step.made && makesObject(index)) existing.add(step.made.id);
    return true;
  });
}

/** Numbers and names the objects in the order in which they are made. An object that no step uses gets no variable. */
export function renumbered(steps: readonly Step[]): Step[] {
  const used = new Set(steps.flatMap((step) => handlesIn({ ...step, made: undefined })).map(({ id }) => id));
  const handles = new Map<number, Handle>();
  const counts = new Map<string, number>();
  const replace = (value: unknown): unknown => (value instanceof Handle ? handles.get(value.id) : value);
  return steps.map((step) => {
    const { signature, on, made } = step;
    const args = step.args.map((value, at) =>
      value instanceof Handle ? replace(value) : mapLeaves(value, signature.parameters[at].type, replace),
    );
    if (made && (used.has(made.id) || signature.kind === "constructor")) {
      const noun = nounFor(signature.returns);
      counts.set(noun, (counts.get(noun) ?? 0) + 1);
      handles.set(made.id, new Handle(-handles.size - 1, variableFor(noun, counts.get(noun)!)));
    }
    const wire = args.map((value) => encode(value));
    return { ...step, args, wire, on: on && handles.get(on.id), made: made && handles.get(made.id) };
  });
}

function nounFor(type: ValueType): string {
  if (type.kind === "class") return type.name;
  if (type.kind === "function") return type.name ?? "fn";
  if (type.kind === "union") return nounFor(type.options[0]);
  return "of" in type && (type.kind === "nullable" || type.kind === "promise") ? nounFor(type.of) : "values";
}
