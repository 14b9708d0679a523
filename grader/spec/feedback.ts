import { hash } from "node:crypto";
import { MAIN, type Signature } from "../assignment/signature";
import type { Program } from "../languages/language";
import type { Evidence } from "../results/results";
import { mistakeInSource } from "./declaration";
import { type Asked, trialsOf } from "./diagnosis/body-trials";
import { diagnose, type Diagnosis, type Findings } from "./diagnosis/diagnose";
import type { Trial } from "./diagnosis/question";
import { Witnesses } from "./diagnosis/witnesses";
import { printedIn, sourceOf, stepsOf } from "./evidence";
import type { DeclaredCheck, Host, Session } from "./host";
import { asMistake, Mistake } from "./mistake";
import { reproduce } from "./reproduce";

/** What a check notes as it runs, in case it fails. */
export interface Notes {
  /** By a check of cases, which knows what is right. */
  trial?: Trial;
  /** By a body. */
  asked: Asked[];
  /** The method that it called last. */
  method?: Signature;
}

export type Examination = (session: Session, notes: Notes) => Promise<void>;

/** How one program has fared so far. */
interface Progress extends Findings {
  hasFaultyMethod: boolean;
}

/** Adds to a failure what helps to mend it. Nothing here changes a verdict. */
export class Feedback {
  private readonly witnesses: Witnesses;
  private readonly progress = new WeakMap<Program, Progress>();

  constructor(host: Host) {
    this.witnesses = new Witnesses(host);
  }

  around(examination: Examination): DeclaredCheck["run"] {
    return async (session) => {
      const notes: Notes = { asked: [] };
      const soFar = this.progress.get(session.program) ?? { passed: [], failed: [], hasFaultyMethod: false };
      this.progress.set(session.program, soFar);
      try {
        await examination(session, notes);
        if (notes.trial) soFar.passed.push(notes.trial);
      } catch (error) {
        const mistake = asMistake(error);
        throw mistake ? await this.enrich(mistake, notes, soFar, session) : error;
      }
    };
  }

  private async enrich(
    { message, evidence, leads }: Mistake,
    notes: Notes,
    soFar: Progress,
    session: Session,
  ): Promise<Mistake> {
    const { program } = session;
    const steps = leads.reproduction && stepsOf(leads.reproduction, session);
    const method = leads.method ?? steps?.at(-1)?.signature ?? notes.method;
    const shown: Evidence = {
      ...evidence,
      ...(steps && { call: reproduce(steps, program), printed: printedIn(steps.at(-1)!, notes.asked) }),
      source: sourceOf(evidence, method, program),
    };
    // What goes wrong in a whole program may only follow from a method that it calls.
    if (method?.name === MAIN && soFar.hasFaultyMethod) return new Mistake(message, shown);
    soFar.hasFaultyMethod ||= method !== undefined && method.name !== MAIN && !leads.wasNotCalled;

    const called = leads.wasNotCalled ? undefined : method;
    const known = leads.hint ?? (called && mistakeInSource(called, program)?.leads.hint);
    const found = known || !called ? {} : await this.diagnose(called, notes, soFar, session);
    const hint = known ?? found.hint ?? leads.lastResort;
    // Numbers differ between two programs that draw at random and break the same rule.
    const way = found.wrongAnswers ?? (leads.way ?? message).replace(/-?\d+(\.\d+)?/g, "#");
    return new Mistake(
      message,
      shown,
      hint ? { hint } : { symptom: hash("sha256", JSON.stringify(way)).slice(0, 12) },
    );
  }

  private async diagnose(
    method: Signature,
    notes: Notes,
    soFar: Progress,
    session: Session,
  ): Promise<Diagnosis> {
    const asked = notes.asked.filter(({ signature }) => signature === method);
    const trials = notes.trial ? [notes.trial] : await trialsOf(asked, this.witnesses);
    return diagnose(trials, soFar, session, this.witnesses);
  }
}
