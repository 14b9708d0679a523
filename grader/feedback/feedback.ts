import { hash } from "node:crypto";
import type { CheckContext, PreparedCheck } from "../checks/check";
import type { Trace } from "../checks/trace";
import { messageOf } from "../common/faults";
import { once } from "../common/once";
import { cut, listOf } from "../common/words";
import { mistakeInSource } from "../failures/declaration";
import { hintOn } from "../failures/hints";
import { Mistake } from "../failures/mistake";
import type { Hint, SourceLocation } from "../results/results";
import type { Session } from "../runner/session";
import { MAIN, type Signature } from "../types/signature";
import { encode } from "../types/wire";
import { type Examined, hintOnOrder } from "./argument-order";
import { judgedByReference } from "./body-calls";
import { diagnose, type Diagnosis, type Findings } from "./diagnose";
import { calledIn, withEvidence } from "./evidence";
import { isCauseOf } from "./helpers";
import { withKeptState } from "./kept-state";
import { callsMethod } from "./source";
import { asUnwritten } from "./unwritten";
import type { VariantOutputs } from "./variant-outputs";

const OTHER_ORDER = "parameters-in-another-order";

/** What one check has shown of a program, for the feedback on later ones. */
interface Outcome extends Findings {
  /** Where the check passed. */
  examined?: Examined;
  /** The method that was called, and is wrong. */
  blamed?: Signature;
  thrownAt?: SourceLocation;
  hint?: Hint;
  /** Whether it is right in another order of arguments, which the student's own calls may well have. */
  isOnlyReordered?: () => Promise<boolean>;
}

/** Adds to one program's failures what helps to fix them. Nothing here changes a verdict. */
export class Feedback {
  /** By the check's id. A check may be run again after it has hit a limit, and only the last run counts. */
  private readonly outcomes = new Map<string, Outcome>();

  constructor(
    private readonly context: CheckContext,
    private readonly variants: VariantOutputs,
    private readonly warn: (message: string) => void,
  ) {}

  recordPass({ id, run }: PreparedCheck, trace: Trace): void {
    this.outcomes.set(id, { passed: trace.judged, examined: { run, trace } });
  }

  async explain(
    mistake: Mistake,
    { id, run }: PreparedCheck,
    trace: Trace,
    session: Session,
  ): Promise<Mistake> {
    this.outcomes.delete(id);
    const { failing, share } = mistake.diagnostics;
    try {
      const earlier = [...this.outcomes.values()];
      const [outcome, explained] = await this.tell(mistake, { run, trace, failing }, earlier, session);
      this.outcomes.set(id, outcome);
      return explained.with({ share });
    } catch (fault) {
      this.warn(`A failure of the check ${id} got no feedback: ${messageOf(fault)}`);
      return mistake;
    }
  }

  /** Looks for one cause after another, the surest first. */
  private async tell(
    bare: Mistake,
    examined: Examined,
    earlier: Outcome[],
    session: Session,
  ): Promise<[Outcome, Mistake]> {
    const { trace } = examined;
    const called = calledIn(bare, trace, session);
    const unwritten = asUnwritten(bare, called, trace, session);
    if (unwritten) return [{}, unwritten.with({ symptom: symptomOf(unwritten) })];

    const mistake = await withKeptState(bare, session);
    const { message, evidence } = withEvidence(mistake, trace, session);
    const withRemark = (remark: string): Mistake => new Mistake(`${message}\n${remark}`, evidence);
    // A method that is missing or wrongly declared is so whatever the sandbox did.
    const hasRun =
      mistake.diagnostics.thrownAt ?? (trace.methods.size > 0 && !mistake.diagnostics.wasNotCalled);
    if (hasRun && session.refused.size > 0) return [{}, withRemark(describeRefusal(session.refused))];
    if (session.readClosedInput)
      return [{}, new Mistake(message, evidence, { hint: hintOn("closes-input") })];

    // A hint about the caller would send the student to the wrong place.
    const helpers = await this.helpersBehind(mistake, called, earlier, session);
    if (helpers.length > 0)
      return [{}, withRemark(`Fix ${listOf(helpers)} first: this may follow from that.`)];

    const [outcome, symptom] = await this.findHint(mistake, called, examined, earlier, session);
    return [outcome, new Mistake(message, evidence, { hint: outcome.hint, symptom })];
  }

  /** Without a hint there is a symptom, by which the class's page groups those who fail alike. */
  private async findHint(
    mistake: Mistake,
    called: Signature | undefined,
    examined: Examined,
    earlier: readonly Outcome[],
    session: Session,
  ): Promise<[Outcome, symptom?: string]> {
    const { diagnostics } = mistake;
    const passed = earlier.flatMap((each) => each.examined ?? []);
    const inAnyOrder = once(() =>
      hintOnOrder(examined, passed, session, diagnostics.endedGuest ? "named" : "any"),
    );
    const diagnosis = await this.match(mistake, called, examined.trace, earlier, session);
    const { wrongAnswers, failed } = diagnosis;
    let { hint } = diagnosis;
    // A spec's own hint gives way only to an order that the student's names bear out.
    if (!hint && !diagnostics.wasNotCalled)
      hint = await (diagnostics.hint ? hintOnOrder(examined, passed, session, "named") : inAnyOrder());
    hint ??= diagnostics.hint ?? diagnostics.fallbackHint;

    const isOnlyReordered = async (): Promise<boolean> =>
      hint?.misconception === OTHER_ORDER || (await inAnyOrder())?.misconception === OTHER_ORDER;
    const isNamed = hint ?? earlier.some((each) => called && each.blamed === called && each.hint);
    return [
      { failed, blamed: called, thrownAt: diagnostics.thrownAt, hint, isOnlyReordered },
      isNamed ? undefined : symptomOf(mistake, wrongAnswers),
    ];
  }

  /** The names of the faulty methods that this failure follows from. */
  private async helpersBehind(
    mistake: Mistake,
    caller: Signature | undefined,
    earlier: readonly Outcome[],
    session: Session,
  ): Promise<string[]> {
    const causes = new Set<string>();
    for (const { blamed: helper, thrownAt, isOnlyReordered } of earlier) {
      if (!caller || !helper || helper === caller || helper.name === MAIN || causes.has(helper.name))
        continue;
      if (!callsMethod(caller, helper, session.program)) continue;
      const means = { context: this.context, variants: this.variants };
      if ((await isCauseOf(mistake, { helper, thrownAt }, session, means)) && !(await isOnlyReordered?.()))
        causes.add(helper.name);
    }
    return [...causes];
  }

  /** By the method's declaration, or else by the misconceptions, unless the failure has come with a hint. */
  private async match(
    { diagnostics }: Mistake,
    called: Signature | undefined,
    { judged, asked }: Trace,
    earlier: readonly Outcome[],
    session: Session,
  ): Promise<Diagnosis> {
    if (!called || diagnostics.hint) return {};
    const declared = mistakeInSource(called, session.program);
    if (declared?.diagnostics.hint) {
      const { misconception, hint } = declared.diagnostics.hint;
      return { hint: { misconception, hint: `${declared.message} ${hint}` } };
    }
    const ofMethod = asked.filter(({ signature }) => signature === called);
    const judgedSets = judged ? [judged] : await judgedByReference(ofMethod, this.variants);
    return diagnose(judgedSets, earlier, session, this.variants);
  }
}

function describeRefusal(refused: ReadonlySet<string>): string {
  const names = [...refused].map((name) => cut(name, 100));
  return `Graded code runs in a sandbox, which refused to let it use ${listOf(names, 3)}. Do without that, or ask your instructor.`;
}

function symptomOf({ message, diagnostics }: Mistake, wrongAnswers?: unknown[]): string {
  // Numbers differ between two programs that draw at random and break the same rule.
  const way = wrongAnswers ?? (diagnostics.way ?? message).replace(/-?\d+(\.\d+)?/g, "#");
  return hash("sha256", JSON.stringify(encode(way))).slice(0, 12);
}
