import { BrokenAssignment } from "../common/faults";
import type { Submission } from "../intake/submission";
import { graderError } from "../results/rejection";
import type { CheckInfo, SubmissionResult } from "../results/results";
import { scoreUngraded } from "../scoring/score";
import type { Job, WorkerMessage } from "./messages";
import { WorkerProcess } from "./worker-process";

export interface Reply {
  result: SubmissionResult;
  /** The worker died first. The result then holds only if this submission was to blame. */
  isLost: boolean;
}

interface Asked {
  resolve: (reply: Reply) => void;
  scored?: SubmissionResult;
}

/** The parent's side of the conversation with a worker. */
export class WorkerHandle {
  /** Resolves when the reference has passed. */
  readonly ready: Promise<CheckInfo[]>;
  isAlive = true;
  private readonly process: WorkerProcess;
  private readonly asked = new Map<string, Asked>();

  constructor(job: Job) {
    let settle: { resolve: (checks: CheckInfo[]) => void; reject: (fault: BrokenAssignment) => void };
    this.ready = new Promise((resolve, reject) => (settle = { resolve, reject }));
    this.process = new WorkerProcess((message) => {
      if (message.kind === "ready") settle.resolve(message.checks);
      else if (message.kind === "broken") settle.reject(new BrokenAssignment(message.message));
      else this.receive(message);
    });
    void this.process.died.then((cause) => {
      this.isAlive = false;
      settle.reject(new BrokenAssignment(`The specs could not be run: ${cause}`));
      void this.ready.then(
        (checks) => this.giveUpOnAll(checks, cause),
        () => undefined,
      );
    });
    this.process.send(job);
  }

  grade(submission: Submission): Promise<Reply> {
    this.process.send(submission);
    return new Promise((resolve) => this.asked.set(submission.id, { resolve }));
  }

  async end(): Promise<void> {
    this.process.kill();
    await this.process.died;
  }

  private receive(message: WorkerMessage): void {
    if (message.kind !== "scored" && message.kind !== "graded") return;
    const { result } = message;
    const asked = this.asked.get(result.id)!;
    if (message.kind === "scored") return void (asked.scored = result);
    this.asked.delete(result.id);
    asked.resolve({ result, isLost: false });
  }

  private giveUpOnAll(checks: CheckInfo[], cause: string): void {
    for (const [id, { resolve, scored }] of this.asked) {
      const result = scored
        ? { ...scored, notes: [...scored.notes, "Its types were too much work to check."] }
        : scoreUngraded({ id, language: null, hash: null, notes: [] }, checks, graderError(cause));
      resolve({ result, isLost: true });
    }
  }
}
