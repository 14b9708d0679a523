import { availableParallelism } from "node:os";
import type { Assignment } from "../assignment/assignment";
import { LARGEST_SEED } from "../assignment/seed";
import { refreshEditorTypes } from "../init/editor-types";
import { languageGaps } from "../languages/lacking";
import { styleFor } from "../reports/style";
import { ProgressBar } from "../reports/terminal/progress";
import type { VerifyContext } from "../verify/context";
import { type Equivalent, readEquivalents } from "../verify/equivalents";
import { type Finding, showConclusion, showFindings } from "../verify/finding";
import { verifyMisconceptions } from "../verify/misconceptions";
import { generateMutants } from "../verify/mutants";
import { verifyMutants } from "../verify/mutation-testing";
import { verifySolutions } from "../verify/solutions";
import { verifyStarters } from "../verify/starters";
import type { VerifyTasks } from "../verify/tasks";
import { verifyMembersAreCalled } from "../verify/uncalled";
import { CORES_PER_WORKER, type PoolOptions, withPool, type WorkerPool } from "../workers/pool";
import { EXIT } from "./exit-codes";
import { watchForInterruption } from "./interruption";
import { printLines } from "./print";
import { type IsolationFlag, assignmentNamed, setUpSandbox } from "./setup";
import { MAIN } from "../types/signature";

export interface VerifyFlags extends IsolationFlag {
  seeds?: number;
  jobs?: number;
}

const DEFAULT_SEEDS = 20;
/** A worker takes seconds to start, so more would not speed up a few hundred mutants. */
const MAX_WORKERS = 4;
const TASKS_PER_WORKER = 4;

/** `grade verify ASSIGNMENT`: tests that correct programs pass the checks, and that wrong ones fail. */
export async function verify(name: string, flags: VerifyFlags): Promise<number> {
  const signal = watchForInterruption();
  const assignment = await assignmentNamed(name);
  const equivalents = readEquivalents(assignment);
  const notes = [...refreshEditorTypes(assignment), ...languageGaps(assignment)];
  const seeds = Array.from(
    { length: flags.seeds ?? DEFAULT_SEEDS },
    (_, step) => (assignment.seed + step) % (LARGEST_SEED + 1),
  );

  const jobs = flags.jobs ?? availableParallelism();
  const workers = Math.min(Math.ceil(jobs / CORES_PER_WORKER), MAX_WORKERS);
  const options: PoolOptions = {
    ...(await setUpSandbox(flags, signal)),
    bundle: "verify-worker",
    assignment,
    seed: assignment.seed,
    workers,
    tasksPerWorker: jobs === 1 ? 1 : Math.max(TASKS_PER_WORKER, Math.ceil(jobs / workers)),
  };
  const style = styleFor(process.stdout);
  printLines(
    process.stdout,
    showFindings(
      notes.map((headline) => ({ kind: "note", headline })),
      style,
    ),
  );
  let weaknesses = 0;
  await withPool(options, async (pool: WorkerPool<VerifyTasks>) => {
    for await (const findings of stages(assignment, seeds, equivalents, pool)) {
      signal.throwIfAborted();
      printLines(process.stdout, showFindings(findings, style));
      weaknesses += findings.filter(({ kind }) => kind === "weakness").length;
    }
  });
  printLines(process.stdout, showConclusion(weaknesses, style));
  return weaknesses === 0 ? EXIT.ok : EXIT.weaknessFound;
}

async function* stages(
  assignment: Assignment,
  seeds: number[],
  equivalents: Equivalent[],
  pool: WorkerPool<VerifyTasks>,
): AsyncGenerator<Finding[]> {
  const checks = await pool.checks;
  const reference = await pool.run("describeReference");
  const context: VerifyContext = { ...reference, assignment, checks, pool, seeds };
  const [solutions, mutants] = await Promise.all([
    verifySolutions(context),
    generateMutants(
      reference.sources,
      assignment.signatures.some(({ name }) => name === MAIN),
    ),
  ]);
  yield [...solutions.findings, ...(await verifyMembersAreCalled(context))];

  const passing = { ...context, seeds: solutions.passingSeeds };
  yield (await Promise.all([verifyStarters(passing), verifyMisconceptions(passing)])).flat();

  const progress = new ProgressBar(process.stderr, mutants.length);
  yield await verifyMutants(passing, mutants, equivalents, (done) => progress.update(done)).finally(() =>
    progress.clear(),
  );
}
