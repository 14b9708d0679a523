import type { AnswerKey } from "../checks/answers/answer-key";
import { LiveKey } from "../checks/answers/live-key";
import { RecordedKey } from "../checks/answers/recorded-key";
import type { Check, CheckContext, PreparedCheck } from "../checks/check";
import { newTrace } from "../checks/trace";
import { BrokenAssignment, messageOf } from "../common/faults";
import { deriveSeed } from "../common/hash";
import { asMistake, failureFrom } from "../failures/mistake";
import { Feedback } from "../feedback/feedback";
import { VariantOutputs } from "../feedback/variant-outputs";
import { inCheck } from "../results/rejection";
import type { CheckInfo } from "../results/results";
import type { ProgramRunner, RunSettings } from "../runner/program-runner";
import { Solutions } from "../runner/solutions";
import type { Verdict } from "../scoring/score";

export interface EngineSettings extends RunSettings {
  seed: number;
  /** Tells the instructor of a fault that costs no score. */
  warn: (message: string) => void;
}

/** A check could not decide. That is a fault of the spec or of ours, never of the student. */
export class CheckFault extends Error {
  constructor(
    readonly checkId: string,
    cause: unknown,
  ) {
    super(inCheck(checkId) + messageOf(cause), { cause });
  }
}

/** Runs an assignment's checks on programs, under one seed. `grade`, `verify`, `kit` and plain Jest all use it. */
export class Engine {
  readonly checks: PreparedCheck[];
  readonly context: CheckContext;
  private readonly variants: VariantOutputs;

  constructor(
    readonly declared: readonly Check[],
    readonly settings: EngineSettings,
    readonly solutions = new Solutions(settings),
    key = answerKeyFor(settings, solutions),
  ) {
    const { assignment, seed, warn } = settings;
    this.context = { assignment, seed, key };
    this.variants = new VariantOutputs(key, warn);
    this.checks = declared.map((check, index) => {
      const isDuplicate = declared.findIndex(({ id }) => id === check.id) < index;
      if (isDuplicate) throw malformed(check, "another check has the same id");
      return prepare(check, this.context);
    });
  }

  withSeed(seed: number): Engine {
    return new Engine(this.declared, { ...this.settings, seed }, this.solutions);
  }

  /** One for each program, since it remembers that program's earlier checks. */
  newFeedback(): Feedback {
    return new Feedback(this.context, this.variants, this.settings.warn);
  }

  /** Throws a CheckFault if there is no verdict. Without `feedback`, a failure has no hint. */
  runCheck(check: PreparedCheck, runner: ProgramRunner, feedback?: Feedback): Promise<Verdict> {
    const running = runner.inSession(check.guestSeed, async (session) => {
      const trace = newTrace();
      try {
        await check.run(session, trace);
        feedback?.recordPass(check, trace);
      } catch (error) {
        const mistake = asMistake(error);
        throw mistake && feedback ? await feedback.explain(mistake, check, trace, session) : error;
      }
    });
    return verdictOf(check, running);
  }
}

export async function verdictOf({ id }: CheckInfo, running: Promise<void>): Promise<Verdict> {
  try {
    await running;
    return "passed";
  } catch (error) {
    const failure = failureFrom(error);
    if (failure) return failure;
    throw new CheckFault(id, error);
  }
}

function answerKeyFor({ assignment, seed, warn }: EngineSettings, solutions: Solutions): AnswerKey {
  return assignment.kit
    ? new RecordedKey(assignment.kit, assignment.signatures)
    : new LiveKey(solutions, seed, warn);
}

function prepare(check: Check, context: CheckContext): PreparedCheck {
  const { id, title, points, hidden } = check;
  try {
    const run = check.prepare(context);
    return { id, title, points, hidden, run, guestSeed: deriveSeed(context.seed, id, "guest") };
  } catch (error) {
    throw malformed(check, messageOf(error));
  }
}

function malformed({ id, declaredAt }: Check, problem: string): BrokenAssignment {
  const inSpec = declaredAt.find(({ file }) => file.endsWith(".spec.ts"));
  const place = inSpec ? `${inSpec.file}:${inSpec.line}: ` : "";
  return new BrokenAssignment(`${place}check "${id}": ${problem}`);
}
