import { once } from "node:events";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { EnvironmentContext, JestEnvironmentConfig } from "@jest/environment";
import type { Circus } from "@jest/types";
import { BrokenAssignment, messageOf } from "../common/faults";
import type { Submission } from "../intake/submission";
import type { CheckInfo, SubmissionResult } from "../results/results";
import type { DeclaredCheck } from "../spec/host";
import { CLASS_RUN, type ClassRun } from "./class-run";
import type { Examinee } from "./examinee";
import type { Job, WorkerMessage, WorkerNews } from "./messages";
import { PlumblineEnvironment } from "./plumbline-environment";
import { type Prepared, prepareSubmission } from "./prepare";
import { Turn } from "./turn";

/** For `grade`: examines the reference, and then each submission that the parent process hands out. */
export default class ClassEnvironment extends PlumblineEnvironment implements ClassRun {
  protected readonly exam: Job;
  readonly turns: number;
  private readonly checks = new Map<string, DeclaredCheck>();
  private isLoadingSpecs = false;
  private strayJest?: string;
  private turn = new Turn();
  private examinee?: Examinee;
  /** Both undefined in the reference's turn. */
  private next?: Promise<Submission>;
  private prepared?: Prepared;

  constructor(config: JestEnvironmentConfig, context: EnvironmentContext) {
    super(config, context);
    this.exam = config.projectConfig.testEnvironmentOptions.job as Job;
    this.turns = this.exam.turns;
    Reflect.set(this.global, CLASS_RUN, this);
  }

  protected declare(check: DeclaredCheck): void {
    this.checks.set(check.id, check);
  }

  loadSpecs(load: (file: string) => unknown): CheckInfo[] {
    this.isLoadingSpecs = true;
    for (const file of this.exam.assignment.specFiles) {
      try {
        load(file);
        if (this.strayJest)
          throw new Error(`${this.strayJest} has no place in a spec: put all its code in a check.`);
      } catch (error) {
        this.giveUp(`${placeOf(error, file) ?? file}: ${messageOf(error)}`);
      }
    }
    this.isLoadingSpecs = false;
    if (!this.checkList.some(({ points }) => points > 0))
      this.giveUp("The specs declare no check that is worth points.");
    return this.checkList;
  }

  async beginTurn(): Promise<void> {
    const { assignment, reportFolder } = this.exam;
    this.turn = new Turn();
    try {
      if (!this.next) return void (this.examinee = await this.newSolution());
      this.prepared = await prepareSubmission(await this.next, assignment, reportFolder);
      this.examinee = "program" in this.prepared ? this.examineeFor(this.prepared.program) : undefined;
    } catch (error) {
      if (!(error instanceof BrokenAssignment)) throw error;
      this.giveUp(error.message);
    }
  }

  async examineCheck(checkId: string): Promise<void> {
    if (this.examinee && !this.turn.fault) await this.examine(this.examinee, this.checks.get(checkId)!);
  }

  async endTurn(): Promise<void> {
    const ended = this.examinee?.end();
    if (!this.prepared) await this.approveReference();
    const message: WorkerMessage = this.prepared
      ? { kind: "graded", result: await this.resultFor(this.prepared) }
      : { kind: "ready", checks: this.checkList };
    await ended;
    this.next = once(process, "message").then(([submission]) => submission as Submission);
    process.send!(message);
  }

  handleTestEvent(event: Circus.Event): void {
    if (this.isLoadingSpecs) this.strayJest ??= strayJestIn(event);
    if (event.name === "test_done") {
      // Taking the errors away spares Jest formatting a stack and a code frame for each.
      const errors = event.test.errors
        .splice(0)
        .map((each): unknown => (Array.isArray(each) ? (each[0] ?? each[1]) : each));
      this.turn.record(event.test.name, errors);
    }
    // A compiler that threw half-way may have kept state for the next student. The parent replaces a dead worker.
    if (event.name === "hook_failure") stop(event.error);
  }

  private get checkList(): CheckInfo[] {
    return [...this.checks.values()].map(({ id, title, points }) => ({ id, title, points }));
  }

  private async resultFor(prepared: Prepared): Promise<SubmissionResult> {
    const result = this.turn.resultFor(prepared, this.checkList);
    // The type checker is slow, and a class's full marks need no explaining.
    const wantsTypeErrors =
      result.status === "graded" && (this.exam.isSelfCheck || result.score !== result.maxScore);
    if (!wantsTypeErrors || !("program" in prepared)) return result;
    await new Promise((sent) => process.send!({ kind: "scored", result } satisfies WorkerNews, sent));
    return { ...result, notes: [...result.notes, ...prepared.program.typeErrors()] };
  }

  private async approveReference(): Promise<void> {
    await this.endSolutions();
    const { fault, verdicts } = this.turn;
    if (fault) {
      const place = this.exam.assignment.specFiles.map((file) => placeOf(fault.error, file)).find(Boolean);
      this.giveUp(
        `The check ${fault.checkId} cannot run${place ? ` (${place})` : ""}: ${messageOf(fault.error)}`,
      );
    }
    for (const [id, verdict] of verdicts) {
      if (verdict !== "passed") this.giveUp(`The reference fails its own check ${id}: ${verdict.message}`);
    }
  }

  /** The parent ends this process when it reads the message. */
  private giveUp(message: string): void {
    process.send!({ kind: "broken", message: stripVTControlCharacters(message) } satisfies WorkerMessage);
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

function stop(error: unknown): void {
  process.stderr.write(`${messageOf(error)}\n`);
  process.kill(process.pid, "SIGKILL");
}
