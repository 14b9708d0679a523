import { hash } from "node:crypto";
import { MAIN, type Signature } from "../assignment/signature";
import { messageOf } from "../common/faults";
import { once } from "../common/once";
import { cut, listOf } from "../common/words";
import type { Program } from "../languages/language";
import type { Hint, SourceLocation } from "../results/results";
import { encode } from "../sandbox/values";
import { mistakeInSource } from "./declaration";
import { type Examined, hintOnOrder } from "./diagnosis/argument-order";
import { trialsOf } from "./diagnosis/body-trials";
import { diagnose, type Diagnosis, type Findings } from "./diagnosis/diagnose";
import { isCauseOf } from "./diagnosis/helpers";
import { withKeptState } from "./diagnosis/kept-state";
import { asUnwritten } from "./diagnosis/unwritten";
import { Witnesses } from "./diagnosis/witnesses";
import { calledIn, withEvidence } from "./evidence";
import { hintOn } from "./hints";
import type { DeclaredCheck, Host, Session } from "./host";
import { asMistake, Mistake } from "./mistake";
import { type Examination, newNotes, type Notes } from "./notes";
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
  private readonly witnesses: Witnesses;
  private readonly outcomes = new WeakMap<Program, Map<Examination, Outcome>>();

  constructor(private readonly host: Host) {
    this.witnesses = new Witnesses(host);
  }

  around(id: string, examination: Examination): DeclaredCheck["run"] {
    if (this.host.wantsOnlyVerdicts) {
      return (session) => {
        const notes = newNotes();
        return examination(session, notes).finally(() => this.host.readNotes?.(notes));
      };
    }
    return async (session) => {
      const outcomes = this.outcomes.get(session.program) ?? new Map<Examination, Outcome>();
      this.outcomes.set(session.program, outcomes);
      // A check that hit a limit in a hurry is run again, and only that run counts.
      outcomes.delete(examination);
      const notes = newNotes();
      try {
        await examination(session, notes);
        outcomes.set(examination, { passed: notes.trial, examined: { examination, notes } });
      } catch (error) {
        const mistake = asMistake(error);
        if (!mistake) throw error;
        const examined = { examination, notes, failing: mistake.leads.failing };
        const [outcome, told] = await this.tell(mistake, examined, [...outcomes.values()], session).catch(
          (fault: unknown): [Outcome, Mistake] => {
            this.host.warn(`A failure of the check ${id} got no feedback: ${messageOf(fault)}`);
            return [{}, mistake];
          },
        );
        outcomes.set(examination, outcome);
        throw told.with({ share: mistake.leads.share });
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
    const { notes } = examined;
    const called = calledIn(bare, notes, session);
    const unwritten = asUnwritten(bare, called, notes, session);
    if (unwritten) return [{}, unwritten.with({ symptom: symptomOf(unwritten) })];

    const mistake = await withKeptState(bare, session);
    const { message, evidence } = withEvidence(mistake, notes, session);
    const withRemark = (remark: string): Mistake => new Mistake(`${message}\n${remark}`, evidence);
    // A method that is missing or wrongly declared is so whatever the sandbox did.
    const hasRun = mistake.leads.thrownAt ?? (notes.methods.size > 0 && !mistake.leads.wasNotCalled);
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
    const { leads } = mistake;
    const passed = earlier.flatMap((each) => each.examined ?? []);
    const inAnyOrder = once(() => hintOnOrder(examined, passed, session, leads.endedGuest ? "named" : "any"));
    const diagnosis = await this.match(mistake, called, examined.notes, earlier, session);
    const { wrongAnswers, failed } = diagnosis;
    let { hint } = diagnosis;
    // A spec's own hint gives way only to an order that the student's names bear out.
    if (!hint && !leads.wasNotCalled)
      hint = await (leads.hint ? hintOnOrder(examined, passed, session, "named") : inAnyOrder());
    hint ??= leads.hint ?? leads.lastResort;

    const isOnlyReordered = async (): Promise<boolean> =>
      hint?.misconception === OTHER_ORDER || (await inAnyOrder())?.misconception === OTHER_ORDER;
    const isNamed = hint ?? earlier.some((each) => called && each.blamed === called && each.hint);
    return [
      { failed, blamed: called, thrownAt: leads.thrownAt, hint, isOnlyReordered },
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
      const means = { host: this.host, witnesses: this.witnesses };
      if ((await isCauseOf(mistake, { helper, thrownAt }, session, means)) && !(await isOnlyReordered?.()))
        causes.add(helper.name);
    }
    return [...causes];
  }

  /** By the method's declaration, or else by the misconceptions, unless the failure has come with a hint. */
  private async match(
    { leads }: Mistake,
    called: Signature | undefined,
    { trial, asked }: Notes,
    earlier: readonly Outcome[],
    session: Session,
  ): Promise<Diagnosis> {
    if (!called || leads.hint) return {};
    const declared = mistakeInSource(called, session.program);
    if (declared?.leads.hint) {
      const { misconception, hint } = declared.leads.hint;
      return { hint: { misconception, hint: `${declared.message} ${hint}` } };
    }
    const ofMethod = asked.filter(({ signature }) => signature === called);
    const trials = trial ? [trial] : await trialsOf(ofMethod, this.witnesses);
    return diagnose(trials, earlier, session, this.witnesses);
  }
}

function describeRefusal(refused: ReadonlySet<string>): string {
  const names = [...refused].map((name) => cut(name, 100));
  return `Graded code runs in a sandbox, which refused to let it use ${listOf(names, 3)}. Do without that, or ask your instructor.`;
}

function symptomOf({ message, leads }: Mistake, wrongAnswers?: unknown[]): string {
  // Numbers differ between two programs that draw at random and break the same rule.
  const way = wrongAnswers ?? (leads.way ?? message).replace(/-?\d+(\.\d+)?/g, "#");
  return hash("sha256", JSON.stringify(encode(way))).slice(0, 12);
}
