import { BrokenAssignment } from "../common/faults";
import type { Submission } from "../intake/submission";
import { graderError } from "../results/rejection";
import type { CheckInfo, SubmissionResult } from "../results/results";
import { scoreUngraded } from "../scoring/score";
import type { Job, Task, WorkerMessage } from "./messages";
import { WorkerProcess } from "./worker-process";

export interface Reply {
  result: SubmissionResult;
  /** The worker died first. The result then holds only if this submission was to blame. */
  isLost: boolean;
}

/** Or the cause, if the worker died first. */
export type Answered<Answer> = { answer: Answer } | { cause: string };

/** The parent's side of the conversation with a worker. */
export class WorkerHandle {
  isAlive = true;
  checks: CheckInfo[] = [];
  readonly warnings = new Set<string>();
  private readonly process = new WorkerProcess((message) => this.receive(message));
  private readonly asked = new Map<string, (answered: Answered<unknown>) => void>();
  private readonly scored = new Map<string, SubmissionResult>();
  private readonly listeners: ((message: WorkerMessage) => void)[] = [];

  /**
   * `loaded` resolves when it takes submissions, and `proven` when the reference has passed. If it dies in
   * between with submissions in hand, one of those may be to blame, and the assignment is not called broken.
   */
  start(job: Job): Record<"loaded" | "proven", Promise<void>> {
    this.process.send(job);
    const died = this.process.died.then((cause) => {
      this.isAlive = false;
      for (const resolve of this.asked.values()) resolve({ cause });
      if (this.asked.size === 0) throw new BrokenAssignment(`The specs could not be run: ${cause}`);
    });
    const until = (kind: WorkerMessage["kind"]): Promise<void> =>
      new Promise((resolve, reject) => {
        died.then(resolve, reject);
        this.listeners.push((message) => {
          if (message.kind === "broken") reject(new BrokenAssignment(message.message));
          if (message.kind === kind) resolve();
        });
      });
    return { loaded: until("loaded"), proven: until("proven") };
  }

  ask<Answer>(task: Task): Promise<Answered<Answer>> {
    this.process.send(task);
    return new Promise((resolve) =>
      this.asked.set(task.id, (answered) => resolve(answered as Answered<Answer>)),
    );
  }

  async grade(submission: Submission): Promise<Reply> {
    const answered = await this.ask<SubmissionResult>(submission);
    if ("answer" in answered) return { result: answered.answer, isLost: false };
    const { id } = submission;
    const scored = this.scored.get(id);
    const result = scored
      ? { ...scored, notes: [...scored.notes, "Its types were too much work to check."] }
      : scoreUngraded(
          { id, language: null, hash: null, notes: [] },
          this.checks,
          graderError(answered.cause),
        );
    return { result, isLost: true };
  }

  async end(): Promise<void> {
    this.process.kill();
    await this.process.died;
  }

  private receive(message: WorkerMessage): void {
    for (const listener of this.listeners) listener(message);
    if (message.kind === "warning") this.warnings.add(message.message);
    if (message.kind === "loaded") this.checks = message.checks;
    if (message.kind === "scored") this.scored.set(message.result.id, message.result);
    if (message.kind !== "answered") return;
    this.asked.get(message.id)!({ answer: message.answer });
    this.asked.delete(message.id);
    this.scored.delete(message.id);
  }
}

/** Faults of the assignment that cost no score, each once. */
export function warningsOf(workers: readonly WorkerHandle[]): string[] {
  return [...new Set(workers.flatMap(({ warnings }) => [...warnings]))].sort();
}
