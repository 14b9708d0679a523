import type { ProgramRunner } from "../../runner/program-runner";
import type { CallWatch, CaseSetup } from "../../sandbox/protocol";
import { hasOverflowed } from "../../types/overflow";
import { isCollection, isScalar, type ValueType } from "../../types/value-type";
import { Accident, EndlessCalls, solutionAnswer } from "../answers/solution-answer";
import type { Answer } from "../calls";
import { keepSteps, runSteps, type Sequence, type Step } from "./sequence";

/** Runs sequences on the reference. */
export class SequenceReference {
  /** The first for each member, by its key. */
  readonly accidents = new Map<string, Accident>();
  private readonly endless = new EndlessCalls();

  constructor(
    private readonly runner: ProgramRunner,
    private readonly seed: number,
    private readonly setup?: CaseSetup,
  ) {}

  /** Has an answer for each step, up to one that hits a limit. */
  run(steps: readonly Step[]): Promise<(Answer | Accident)[]> {
    return this.runner.inSession(this.seed, async (session) => {
      const answers: (Answer | Accident)[] = [];
      for (const [index, observed] of (await runSteps(steps, everything, session, this.setup)).entries()) {
        const answer = solutionAnswer(steps[index], observed, session);
        answers.push(answer);
        if (answer instanceof Accident && answer.hitLimit) break;
      }
      return answers;
    });
  }

  /** Leaves out the steps on which the reference crashes or never ends, and all from an overflow on.
   * They may have changed an object, so the rest are run again. */
  async withoutAccidents(planned: readonly Step[]): Promise<Sequence> {
    let steps = keepSteps(planned, (step) => !this.endless.predicts(step));
    for (;;) {
      const answers = await this.run(steps);
      for (const each of answers.filter((answer) => answer instanceof Accident)) this.record(each);
      const overflow = answers.findIndex(
        (answer, at) =>
          !(answer instanceof Accident) && isOverflow(answer.returned, steps[at].signature.returns),
      );
      if (overflow >= 0) answers.length = overflow;
      const kept = keepSteps(
        steps,
        (_, index) => answers[index] !== undefined && !(answers[index] instanceof Accident),
        (index) => (answers[index] as Answer).returned != null,
      );
      if (kept.length === steps.length) return { steps, answers: answers as Answer[] };
      steps = kept;
    }
  }

  private record(accident: Accident): void {
    const { call } = accident;
    if (accident.hitLimit) this.endless.add(call);
    if (!this.accidents.has(call.signature.key)) this.accidents.set(call.signature.key, accident);
  }
}

/** Integer.MAX_VALUE and its like are meant, as marks for "none". */
function isOverflow(value: unknown, type: ValueType): boolean {
  const isLimit = [2 ** 31 - 1, 2 ** 31, 2 ** 63].includes(
    Math.abs(Number(typeof value === "object" ? 0 : value)),
  );
  return !isLimit && hasOverflowed(value, type);
}

function everything({ signature: { parameters, returns } }: Step): CallWatch {
  const mayChangeArguments = parameters.some(
    ({ type }) => isCollection(type) || isScalar(type, "PrintStream"),
  );
  return { value: returns.kind !== "void", argsAfter: mayChangeArguments, output: true };
}
