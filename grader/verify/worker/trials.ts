import { BrokenAssignment, messageOf } from "../../common/faults";
import { once } from "../../common/once";
import type { SourceFile } from "../../common/source-file";
import { byCodeUnit } from "../../common/words";
import { type Exam, examine, runnerFor, guestSeed } from "../../grading/exam";
import type { ProgramRunner } from "../../runner/program-runner";
import { gradeSubmission } from "../../grading/grade-submission";
import type { Job } from "../../workers/messages";
import { Misconceptions } from "../../runner/misconceptions";
import { prepareSolution } from "../../prepare/submission";
import { referenceFiles } from "../../prepare/read";
import type { Program } from "../../languages/language";
import type { SubmissionResult } from "../../results/results";
import type { DeclaredCheck } from "../../runner/session";
import type { Outcome, Survey, Trials, VersionInfo } from "../trial";
import { firstFailure } from "./outcome";
import { overheard } from "./sessions";
import { tryInPlace } from "./versions";

/** A worker's side of the trials. Every program runs in a guest, as a student's would. */
export class WorkerTrials implements Trials {
  private readonly solutions = new Map<string | null, Promise<Program>>();
  private readonly misconceptions = once(() => new Misconceptions(this.exam));
  /** Answers for the methods that a misconception leaves alone. */
  private readonly reference = once(async () => runnerFor(await this.solution(null), this.exam));

  constructor(
    private readonly exam: Job & Exam,
    private readonly checksUnder: (seed: number) => DeclaredCheck[],
  ) {}

  async survey(): Promise<Survey> {
    const files = await referenceFiles(this.exam.assignment);
    const alternatives = files.flatMap(({ path }) => /^alternatives\/([^/]+)\//.exec(path)?.[1] ?? []);
    return {
      checks: this.checksUnder(this.exam.seed).map(({ id, title, points }) => ({ id, title, points })),
      sources: (await this.solution(null)).sources,
      alternatives: [...new Set(alternatives)].sort(byCodeUnit),
    };
  }

  async trySolution(seed: number, alternative: string | null): Promise<Outcome> {
    let checks: DeclaredCheck[];
    try {
      checks = this.checksUnder(seed);
    } catch (error) {
      return { kind: "fault", message: messageOf(error) };
    }
    return this.tryProgram(this.solution(alternative), checks, (runner, check) =>
      examine(runner, check, { ...this.exam, seed }),
    );
  }

  gradeFolder(folder: string): Promise<SubmissionResult> {
    return gradeSubmission({ id: folder, path: folder }, this.checksUnder(this.exam.seed), this.exam);
  }

  listVersions(): Promise<VersionInfo[] | { problem: string }> {
    return this.misconceptions()
      .versions()
      .then(
        (versions) => versions.map((each) => ({ path: each.misconception.path, name: each.signature.name })),
        (error: unknown) => ({ problem: messageOf(error) }),
      );
  }

  async tryVersion(seed: number, index: number): Promise<Outcome> {
    const versions = await this.misconceptions().versions();
    return tryInPlace(versions[index], await this.reference(), this.checksUnder(seed), seed);
  }

  tryMutant(seed: number, changed: SourceFile, checkIds: string[]): Promise<Outcome> {
    const checks = checkIds.map((id) => this.checksUnder(seed).find((check) => check.id === id)!);
    return this.tryProgram(
      prepareSolution(this.exam.assignment, undefined, changed),
      checks,
      (runner, check) => examineOnce(runner, check, { ...this.exam, seed }),
    );
  }

  private solution(alternative: string | null): Promise<Program> {
    if (!this.solutions.has(alternative))
      this.solutions.set(alternative, prepareSolution(this.exam.assignment, alternative ?? undefined));
    return this.solutions.get(alternative)!;
  }

  private async tryProgram(
    program: Promise<Program>,
    checks: readonly DeclaredCheck[],
    take: (runner: ProgramRunner, check: DeclaredCheck) => Promise<void>,
  ): Promise<Outcome> {
    let runner: ProgramRunner;
    try {
      runner = runnerFor(await program, this.exam);
    } catch (error) {
      if (!(error instanceof BrokenAssignment)) throw error;
      return { kind: "unusable", message: error.message };
    }
    return firstFailure(checks, (check) => take(runner, check)).finally(() => runner.end());
  }
}

/** A check that runs out of time is not run again to find the call. Only a batch that was too large for one answer is. */
async function examineOnce(runner: ProgramRunner, check: DeclaredCheck, exam: Exam): Promise<void> {
  let wasOversized = false;
  const session = await runner.openSession(guestSeed(exam.seed, check));
  await check
    .run(overheard(session, ({ outcome }) => (wasOversized ||= outcome === "result-too-large")))
    .catch((error: unknown) => {
      if (!wasOversized) throw error;
      return examine(runner, check, exam);
    });
}
