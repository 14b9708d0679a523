import { BrokenAssignment } from "../common/faults";
import { Crew } from "../workers/crew";
import type { Job } from "../workers/messages";
import type { CheckInfo } from "../results/results";
import type { RecordedAnswers, RecordedHints } from "../checks/answers/recording";

export interface PlacedCheck extends CheckInfo {
  /** The calls under way at its declaration, innermost first. Lines and columns count from 1. */
  callers: { file: string; line: number; column: number }[];
}

export interface Recording {
  checks: PlacedCheck[];
  /** The ids of visible checks that compare with the reference on the same cases under any seed. */
  undrawn: string[];
  answers: RecordedAnswers;
  hints: RecordedHints;
}

type Conditions = Pick<Job, "assignment" | "seed">;

/** Runs an assignment's specs for `grade kit`, in a worker for each run. */
export class Studio extends Crew {
  constructor(private readonly confinement: Job["confinement"]) {
    super();
  }

  record(conditions: Conditions): Promise<Recording> {
    return this.ask(conditions, "record");
  }

  /** Rejects with a BrokenAssignment unless the reference passes every check. */
  prove(conditions: Conditions): Promise<CheckInfo[]> {
    return this.ask(conditions, "list");
  }

  private async ask<Answer>(conditions: Conditions, task: "record" | "list"): Promise<Answer> {
    const worker = await this.start({
      ...conditions,
      confinement: this.confinement,
      environment: "kit-environment",
    });
    const answered = await worker.ask<Answer>({ id: task });
    await worker.end();
    if ("cause" in answered)
      throw new BrokenAssignment(`The answers could not be recorded: ${answered.cause}`);
    return answered.answer;
  }
}
