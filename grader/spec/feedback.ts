import { hash } from "node:crypto";
import { MAIN, type Signature } from "../assignment/signature";
import type { Program } from "../languages/language";
import { mistakeInSource } from "./declaration";
import { trialsOf } from "./diagnosis/body-trials";
import { diagnose, type Diagnosis, type Findings } from "./diagnosis/diagnose";
import { Witnesses } from "./diagnosis/witnesses";
import { evidenceFor } from "./evidence";
import type { DeclaredCheck, Host, Session } from "./host";
import { asMistake, Mistake } from "./mistake";
import type { Examination, Notes } from "./notes";

interface Outcome extends Findings {
  /** A method other than main was called, and is wrong. */
  blamesMethod?: boolean;
}

/** Adds to a failure what helps to mend it. Nothing here changes a verdict. */
export class Feedback {
  private readonly witnesses: Witnesses;
  private readonly outcomes = new WeakMap<Program, Map<Examination, Outcome>>();

  constructor(host: Host) {
    this.witnesses = new Witnesses(host);
  }

  around(examination: Examination): DeclaredCheck["run"] {
    return async (session) => {
      const outcomes = this.outcomes.get(session.program) ?? new Map<Examination, Outcome>();
      this.outcomes.set(session.program, outcomes);
      // A check that hit a limit in a hurry is run again, and only that run counts.
      outcomes.delete(examination);
      const notes: Notes = { asked: [] };
      try {
        await examination(session, notes);
        outcomes.set(examination, { passed: notes.trial });
      } catch (error) {
        const mistake = asMistake(error);
        if (!mistake) throw error;
        const { evidence, called } = evidenceFor(mistake, notes, session);
        const { hint, wrongAnswers, failed } = await this.explain(
          mistake,
          called,
          notes,
          [...outcomes.values()],
          session,
        );
        outcomes.set(examination, { failed, blamesMethod: called && called.name !== MAIN });
        throw new Mistake(
          mistake.message,
          evidence,
          hint ? { hint } : { symptom: symptomOf(mistake, wrongAnswers) },
        );
      }
    };
  }

  private async explain(
    { leads }: Mistake,
    called: Signature | undefined,
    { trial, asked }: Notes,
    earlier: readonly Outcome[],
    session: Session,
  ): Promise<Diagnosis> {
    if (!called) return { hint: leads.hint ?? leads.lastResort };
    // What goes wrong in a whole program may only follow from a method that it calls.
    if (called.name === MAIN && earlier.some(({ blamesMethod }) => blamesMethod)) return {};
    const known = leads.hint ?? mistakeInSource(called, session.program)?.leads.hint;
    if (known) return { hint: known };

    const ofMethod = asked.filter(({ signature }) => signature === called);
    const trials = trial ? [trial] : await trialsOf(ofMethod, this.witnesses);
    const diagnosis = await diagnose(trials, earlier, session, this.witnesses);
    return { ...diagnosis, hint: diagnosis.hint ?? leads.lastResort };
  }
}

function symptomOf({ message, leads }: Mistake, wrongAnswers: unknown[] | undefined): string {
  // Numbers differ between two programs that draw at random and break the same rule.
  const way = wrongAnswers ?? (leads.way ?? message).replace(/-?\d+(\.\d+)?/g, "#");
  return hash("sha256", JSON.stringify(way)).slice(0, 12);
}
