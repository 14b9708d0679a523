import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { EnvironmentContext, JestEnvironmentConfig } from "@jest/environment";
import type { Circus } from "@jest/types";
import { BrokenAssignment, messageOf } from "../common/faults";
import type { Submission } from "../intake/submission";
import { likelyLanguages } from "../languages/registry";
import type { CheckInfo } from "../results/results";
import type { Launch } from "../sandbox/launch";
import { Runtimes } from "../sandbox/runtimes";
import type { DeclaredCheck } from "../runner/session";
import { failureFrom } from "../failures/mistake";
import { CLASS_RUN, type ClassRun } from "../jest/class-run";
import { type Exam, examine } from "../grading/exam";
import type { ProgramRunner } from "../runner/program-runner";
import { gradeSubmission } from "../grading/grade-submission";
import { type Job, SPEC_TIMEOUT_MS, type Task, tellParent } from "./messages";
import { PlumblineEnvironment } from "../jest/plumbline-environment";

/** For `grade`: examines the reference, and then each submission that the parent process hands out. */
export default class ClassEnvironment extends PlumblineEnvironment implements ClassRun {
  protected readonly exam: Job & Exam;
  protected readonly checks: DeclaredCheck[] = [];
  private readonly earlyLaunches: Launch[];
  private isLoadingSpecs = false;
  private strayJest?: string;
  private reference?: ProgramRunner;
  private release!: () => void;
  private readonly proven = new Promise<void>((resolve) => (this.release = resolve));

  constructor(config: JestEnvironmentConfig, context: EnvironmentContext) {
    super(config, context);
    const job = config.projectConfig.testEnvironmentOptions.job as Job;
    const { limits } = job.assignment;
    this.exam = { ...job, runtimes: new Runtimes(job.confinement, limits) };
    this.earlyLaunches = likelyLanguages(job.glimpse).flatMap((language) => language.warmUp(limits) ?? []);
    Reflect.set(this.global, CLASS_RUN, this);
  }

  protected declare(check: DeclaredCheck): void {
    this.checks.push(check);
  }

  protected warn(message: string): void {
    void tellParent({ kind: "warning", message });
  }

  loadSpecs(load: (file: string) => unknown): CheckInfo[] {
    this.isLoadingSpecs = true;
    const {
      assignment: { specFiles },
      earlyGuests,
      runtimes,
    } = this.exam;
    for (const [index, file] of specFiles.entries()) {
      // A few at a time, to start on the other core. All at once they would crowd this process out.
      const due = Math.ceil((earlyGuests * (index + 1)) / specFiles.length);
      for (const launch of this.earlyLaunches) runtimes.startAhead(launch, due);
      try {
        load(file);
        if (this.strayJest)
          throw new Error(`${this.strayJest} has no place in a spec: put all its code in a check.`);
      } catch (error) {
        giveUp(`${placeOf(error, file) ?? file}: ${messageOf(error)}`);
      }
    }
    this.isLoadingSpecs = false;
    if (!this.checks.some(({ points }) => points > 0))
      giveUp("The specs declare no check that is worth points.");
    process.on("message", (task: Task) => void this.serve(task));
    void tellParent({
      kind: "loaded",
      checks: this.checks.map(({ id, title, points, hidden }) => ({ id, title, points, hidden })),
    });
    return this.checks;
  }

  async examineReference(checkId: string): Promise<void> {
    // A kit was proven when it was made.
    if (this.exam.assignment.referenceFolder === undefined) return;
    this.reference ??= await this.newSolution();
    await examine(
      this.reference,
      this.checks.find(({ id }) => id === checkId)!,
      this.exam,
    );
  }

  async serveClass(): Promise<void> {
    await tellParent({ kind: "proven" });
    this.release();
    await Promise.all([this.reference?.end(), this.endSolutions()]);
    return new Promise(() => undefined);
  }

  handleTestEvent(event: Circus.Event): void {
    if (this.isLoadingSpecs) this.strayJest ??= strayJestIn(event);
    if (event.name !== "test_done" || event.test.errors.length === 0) return;
    const [error] = [event.test.errors[0] as unknown].flat();
    giveUp(this.explainReferenceFault(event.test.name, error));
  }

  protected answer(task: Task): Promise<unknown> {
    return gradeSubmission(task as Submission, this.checks, this.exam);
  }

  private async serve(task: Task): Promise<void> {
    const backstop = setTimeout(() => stop("a spec waited for ever"), SPEC_TIMEOUT_MS);
    try {
      const answer = await this.answer(task);
      await this.proven;
      await tellParent({ kind: "answered", id: task.id, answer });
    } catch (error) {
      // A compiler that threw half-way may have kept state for the next student. The parent replaces a dead worker.
      stop(messageOf(error));
    }
    clearTimeout(backstop);
  }

  private explainReferenceFault(checkId: string, error: unknown): string {
    if (error instanceof BrokenAssignment) return error.message;
    const failure = failureFrom(error);
    if (failure) return `The reference fails its own check ${checkId}: ${failure.message}`;
    const place = this.exam.assignment.specFiles.map((file) => placeOf(error, file)).find(Boolean);
    return `The check ${checkId} cannot run${place ? ` (${place})` : ""}: ${messageOf(error)}`;
  }
}

/** Specs are loaded once and their checks run for each student, so these would not do what they seem to. */
function strayJestIn(event: Circus.Event): string | undefined {
  if (event.name === "add_test") return "A bare `test`";
  if (event.name === "add_hook") return `\`${event.hookType}\``;
  if (event.name === "start_describe_definition" && event.mode) return `\`describe.${event.mode}\``;
  return undefined;
}

function placeOf(error: unknown, file: string): string | undefined {
  const stack = String((Object(error) as Error).stack);
  const line = /^:(\d+)/.exec(stack.split(path.basename(file))[1] ?? "")?.[1];
  return line && `${file}:${line}`;
}

/** The parent ends this process when it reads the message. */
function giveUp(message: string): void {
  void tellParent({ kind: "broken", message: stripVTControlCharacters(message) });
}

function stop(cause: string): void {
  process.stderr.write(`${cause}\n`);
  process.kill(process.pid, "SIGKILL");
}
