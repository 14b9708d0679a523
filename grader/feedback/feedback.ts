import { hash } from "node:crypto";
import { MAIN, type Signature } from "../types/signature";
import { messageOf } from "../common/faults";
import { once } from "../common/once";
import { cut, listOf } from "../common/words";
import type { Program } from "../languages/language";
import type { Hint, SourceLocation } from "../results/results";
import { encode } from "../types/wire";
import { mistakeInSource } from "../failures/declaration";
import { type Examined, hintOnOrder } from "./argument-order";
import { judgedByReference } from "./body-calls";
import { diagnose, type Diagnosis, type Findings } from "./diagnose";
import { isCauseOf } from "./helpers";
import { withKeptState } from "./kept-state";
import { asUnwritten } from "./unwritten";
import { VariantOutputs } from "./variant-outputs";
import { calledIn, withEvidence } from "./evidence";
import { hintOn } from "../failures/hints";
import type { DeclaredCheck, Host, Session } from "../runner/session";
import { asMistake, Mistake } from "../failures/mistake";
import { type CheckRun, newTrace, type Trace } from "../checks/trace";
import { callsMethod } from "./source";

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

/** Adds to a failure what helps to fix it. Nothing here changes a verdict. */
export class Feedback {
  private readonly variants: VariantOutputs;
  private readonly outcomes = new WeakMap<Program, Map<CheckRun, Outcome>>();

  constructor(private readonly host: Host) {
    this.variants = new VariantOutputs(host);
  }

  around(id: string, run: CheckRun): DeclaredCheck["run"] {
    if (this.host.wantsOnlyVerdicts) {
      return (session) => {
        const trace = newTrace();
        return run(session, trace).finally(() => this.host.readNotes?.(trace));
      };
    }
    return async (session) => {
      const outcomes = this.outcomes.get(session.program) ?? new Map<CheckRun, Outcome>();
      this.outcomes.set(session.program, outcomes);
      // A check that hit a limit in a hurry is run again, and only that run counts.
      outcomes.delete(run);
      const trace = newTrace();
      try {
        await run(session, trace);
        outcomes.set(run, { passed: trace.judged, examined: { run, trace } });
      } catch (error) {
        const mistake = asMistake(error);
        if (!mistake) throw error;
        const examined = { run, trace, failing: mistake.diagnostics.failing };
        const [outcome, told] = await this.tell(mistake, examined, [...outcomes.values()], session).catch(
          (fault: unknown): [Outcome, Mistake] => {
            this.host.warn(`A failure of the check ${id} got no feedback: ${messageOf(fault)}`);
            return [{}, mistake];
          },
        );
        outcomes.set(run, outcome);
        throw told.with({ share: mistake.diagnostics.share });
      }
    };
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
      const means = { host: this.host, variants: this.variants };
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
