import { hash } from "node:crypto";
import { MAIN, type Signature } from "../assignment/signature";
import { messageOf } from "../common/faults";
import { listOf, splitLines } from "../common/words";
import type { Program } from "../languages/language";
import type { Hint } from "../results/results";
import { encode } from "../sandbox/values";
import { mistakeInSource } from "./declaration";
import { trialsOf } from "./diagnosis/body-trials";
import { diagnose, type Diagnosis, type Findings } from "./diagnosis/diagnose";
import { Witnesses } from "./diagnosis/witnesses";
import { evidenceFor } from "./evidence";
import type { DeclaredCheck, Host, Session } from "./host";
import { asMistake, Mistake } from "./mistake";
import type { Examination, Notes } from "./notes";

interface Outcome extends Findings {
  /** The method that was called, and is wrong. */
  blamed?: Signature;
  hint?: Hint;
}

/** Adds to a failure what helps to mend it. Nothing here changes a verdict. */
export class Feedback {
  private readonly witnesses: Witnesses;
  private readonly outcomes = new WeakMap<Program, Map<Examination, Outcome>>();

  constructor(private readonly host: Host) {
    this.witnesses = new Witnesses(host);
  }

  around(id: string, examination: Examination): DeclaredCheck["run"] {
    if (this.host.wantsOnlyVerdicts) {
      return (session) => {
        const notes: Notes = { asked: [], methods: new Set() };
        return examination(session, notes).finally(() => this.host.readNotes?.(notes));
      };
    }
    return async (session) => {
      const outcomes = this.outcomes.get(session.program) ?? new Map<Examination, Outcome>();
      this.outcomes.set(session.program, outcomes);
      // A check that hit a limit in a hurry is run again, and only that run counts.
      outcomes.delete(examination);
      const notes: Notes = { asked: [], methods: new Set() };
      try {
        await examination(session, notes);
        outcomes.set(examination, { passed: notes.trial });
      } catch (error) {
        const mistake = asMistake(error);
        if (!mistake) throw error;
        const [outcome, told] = await this.tell(mistake, notes, [...outcomes.values()], session).catch(
          (fault: unknown): [Outcome, Mistake] => {
            this.host.warn(`A failure of the check ${id} got no feedback: ${messageOf(fault)}`);
            return [{}, mistake];
          },
        );
        outcomes.set(examination, outcome);
        throw new Mistake(told.message, told.evidence, { ...told.leads, share: mistake.leads.share });
      }
    };
  }

  private async tell(
    mistake: Mistake,
    notes: Notes,
    earlier: Outcome[],
    session: Session,
  ): Promise<[Outcome, Mistake]> {
    const { evidence, called } = evidenceFor(mistake, notes, session);
    const faulty = [...new Set(earlier.flatMap(({ blamed }) => blamed?.name ?? []))].filter(
      (name) => called && reliesOn(called, name, session.program),
    );
    // A hint about the caller would send the student to the wrong place.
    if (faulty.length > 0)
      return [
        {},
        new Mistake(`${mistake.message}\nMend ${listOf(faulty)} first: this may follow from that.`, evidence),
      ];

    const { hint, wrongAnswers, failed } = await this.explain(mistake, called, notes, earlier, session);
    const isNamed = hint ?? earlier.some((each) => called && each.blamed === called && each.hint);
    const symptom = isNamed ? undefined : symptomOf(mistake, wrongAnswers);
    return [{ failed, blamed: called, hint }, new Mistake(mistake.message, evidence, { hint, symptom })];
  }

  private async explain(
    { leads }: Mistake,
    called: Signature | undefined,
    { trial, asked }: Notes,
    earlier: readonly Outcome[],
    session: Session,
  ): Promise<Diagnosis> {
    if (!called) return { hint: leads.hint ?? leads.lastResort };
    const known = leads.hint ?? mistakeInSource(called, session.program)?.leads.hint;
    if (known) return { hint: known };

    const ofMethod = asked.filter(({ signature }) => signature === called);
    const trials = trial ? [trial] : await trialsOf(ofMethod, this.witnesses);
    const diagnosis = await diagnose(trials, earlier, session, this.witnesses);
    return { ...diagnosis, hint: diagnosis.hint ?? leads.lastResort };
  }
}

function reliesOn(caller: Signature, name: string, program: Program): boolean {
  if (name === caller.name || name === MAIN) return false;
  if (caller.name === MAIN) return true;
  const declaration = caller.kind === "static" && program.guessDeclaration(caller);
  if (!declaration) return false;
  const { location, lastLine } = declaration;
  const lines = splitLines(program.sources.find(({ path }) => path === location.file)?.text ?? "");
  return lines.slice(location.line, lastLine).some((line) => new RegExp(`\\b${name}\\(`).test(line));
}

function symptomOf({ message, leads }: Mistake, wrongAnswers: unknown[] | undefined): string {
  // Numbers differ between two programs that draw at random and break the same rule.
  const way = wrongAnswers ?? (leads.way ?? message).replace(/-?\d+(\.\d+)?/g, "#");
  return hash("sha256", JSON.stringify(encode(way))).slice(0, 12);
}
