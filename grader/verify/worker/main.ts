// The worker of `grade verify`. Every program runs in a guest, as a student's would.

import type { PreparedCheck } from "../../checks/check";
import { newTrace } from "../../checks/trace";
import { BrokenAssignment, messageOf } from "../../common/faults";
import { once } from "../../common/once";
import type { SourceFile } from "../../common/source-file";
import { byCodeUnit } from "../../common/words";
import { type Engine, verdictOf } from "../../grading/engine";
import { gradeSubmission } from "../../grading/grade-submission";
import { referenceFiles } from "../../prepare/read";
import { prepareSolution } from "../../prepare/solution";
import type { SubmissionResult } from "../../results/results";
import { ProgramRunner } from "../../runner/program-runner";
import type { Verdict } from "../../scoring/score";
import { serve } from "../../workers/serve";
import type { TrialResult, ReferenceInfo, VerifyTasks } from "../tasks";
import { firstFailure } from "./first-failure";
import { withListener } from "./sessions";
import { methodsCalledBy, tryInPlace } from "./wrong-versions";

/** Limits memory use: an engine holds all of its seed's cases and their expected results. */
const MAX_ENGINES = 16;

class Tasks implements VerifyTasks {
  private readonly enginesBySeed = new Map<number, Engine>();
  /** Handles the methods that a misconception does not replace. */
  private readonly reference = once(() => this.engine.solutions.newRunner());

  constructor(private readonly engine: Engine) {}

  async describeReference(): Promise<ReferenceInfo> {
    const files = await referenceFiles(this.engine.settings.assignment);
    const alternatives = files.flatMap(({ path }) => /^alternatives\/([^/]+)\//.exec(path)?.[1] ?? []);
    const { program } = await this.engine.solutions.runner();
    return { sources: program.sources, alternatives: [...new Set(alternatives)].sort(byCodeUnit) };
  }

  async trySolution(seed: number, alternative: string | null): Promise<TrialResult> {
    let engine: Engine;
    try {
      engine = this.engineFor(seed);
    } catch (error) {
      return { kind: "fault", message: messageOf(error) };
    }
    return tryProgram(engine.solutions.newRunner(alternative ?? undefined), engine.checks, (check, runner) =>
      engine.runCheck(check, runner),
    );
  }

  async listCalledMembers(): Promise<string[]> {
    const reference = await this.reference();
    const checks = this.engine.checks.filter(({ points }) => points > 0);
    const called = await Promise.all(checks.map((check) => methodsCalledBy(check, reference)));
    return called.flatMap((methods) => [...methods].map(({ key }) => key));
  }

  gradeFolder(folder: string): Promise<SubmissionResult> {
    return gradeSubmission(
      this.engine,
      { id: folder, path: folder },
      { typeCheck: "never", isOwnCode: true },
    );
  }

  async listVersions(): ReturnType<VerifyTasks["listVersions"]> {
    try {
      const versions = await this.engine.solutions.wrongVersions();
      return versions.map(({ misconception, signature }) => ({
        path: misconception.path,
        name: signature.name,
      }));
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }

  async tryVersion(seed: number, index: number): Promise<TrialResult> {
    const versions = await this.engine.solutions.wrongVersions();
    return tryInPlace(versions[index], await this.reference(), this.engineFor(seed).checks);
  }

  tryMutant(seed: number, changed: SourceFile, checkIds: string[]): Promise<TrialResult> {
    const engine = this.engineFor(seed);
    const checks = checkIds.map((id) => engine.checks.find((check) => check.id === id)!);
    const mutant = prepareSolution(engine.settings.assignment, undefined, changed).then(
      (program) => new ProgramRunner(program, engine.settings),
    );
    return tryProgram(mutant, checks, (check, runner) => runWithoutRetry(engine, check, runner));
  }

  private engineFor(seed: number): Engine {
    if (seed === this.engine.settings.seed) return this.engine;
    if (!this.enginesBySeed.has(seed)) {
      if (this.enginesBySeed.size >= MAX_ENGINES) this.enginesBySeed.clear();
      this.enginesBySeed.set(seed, this.engine.withSeed(seed));
    }
    return this.enginesBySeed.get(seed)!;
  }
}

async function tryProgram(
  compiling: Promise<ProgramRunner>,
  checks: readonly PreparedCheck[],
  run: (check: PreparedCheck, runner: ProgramRunner) => Promise<Verdict>,
): Promise<TrialResult> {
  let runner: ProgramRunner;
  try {
    runner = await compiling;
  } catch (error) {
    if (!(error instanceof BrokenAssignment)) throw error;
    return { kind: "unusable", message: error.message };
  }
  return firstFailure(checks, (check) => run(check, runner)).finally(() => runner.end());
}

/**
 * A batch that hits a limit is normally rerun call by call, to find which call did. For a mutant that does not matter.
 * The exception is a batch whose results were too large, since each may be small enough on its own.
 */
async function runWithoutRetry(
  engine: Engine,
  check: PreparedCheck,
  runner: ProgramRunner,
): Promise<Verdict> {
  let wasTooLarge = false;
  const session = withListener(await runner.openSession(check.guestSeed), ({ outcome }) => {
    if (outcome === "result-too-large") wasTooLarge = true;
  });
  const verdict = await verdictOf(check, check.run(session, newTrace()));
  return verdict !== "passed" && wasTooLarge ? engine.runCheck(check, runner) : verdict;
}

serve((engine) => new Tasks(engine));
