import { availableParallelism } from "node:os";
import type { Assignment } from "../assignment/assignment";
import { findAssignment } from "../assignment/find";
import { loadAssignment } from "../assignment/load";
import { LARGEST_SEED } from "../assignment/seed";
import { NODE_PROBE } from "../languages/typescript/launch";
import { styleFor } from "../reports/style";
import { ProgressBar } from "../reports/terminal/progress";
import { chooseConfinement, type IsolationChoice } from "../sandbox/choose-confinement";
import type { VerifyContext } from "../verify/context";
import { drawConclusion, drawFindings } from "../verify/draw";
import { type Mark, readMarks } from "../verify/equivalents";
import type { Finding } from "../verify/finding";
import { tryMisconceptions } from "../verify/misconceptions";
import { listMutants, tryMutants } from "../verify/mutation";
import { tryRightAnswers } from "../verify/right-answers";
import { tryStarters } from "../verify/starters";
import type { VerifyTasks } from "../verify/tasks";
import { CORES_PER_WORKER, type PoolOptions, withPool, type WorkerPool } from "../workers/pool";
import { EXIT } from "./exit-codes";
import { watchForInterruption } from "./interruption";
import { printLines } from "./print";

export interface VerifyFlags {
  seeds?: number;
  jobs?: number;
  isolation: IsolationChoice;
}

const DEFAULT_SEEDS = 20;
/** Each takes some seconds to start, which a few hundred mutants do not repay many times. */
const MAX_WORKERS = 4;
const TASKS_PER_WORKER = 4;

/** `grade verify ASSIGNMENT`: tests the checks with right programs and with wrong ones. */
export async function verify(name: string, flags: VerifyFlags): Promise<number> {
  const signal = watchForInterruption();
  const assignment = loadAssignment(findAssignment(name));
  const marks = readMarks(assignment);
  const { confinement } = chooseConfinement(flags.isolation, NODE_PROBE);
  const seeds = Array.from(
    { length: flags.seeds ?? DEFAULT_SEEDS },
    (_, step) => (assignment.seed + step) % (LARGEST_SEED + 1),
  );

  const jobs = flags.jobs ?? availableParallelism();
  const workers = Math.min(Math.ceil(jobs / CORES_PER_WORKER), MAX_WORKERS);
  const options: PoolOptions = {
    bundle: "verify-worker",
    assignment,
    seed: assignment.seed,
    confinement,
    signal,
    warnings: new Set(),
    workers,
    tasksPerWorker: jobs === 1 ? 1 : Math.max(TASKS_PER_WORKER, Math.ceil(jobs / workers)),
  };
  const style = styleFor(process.stdout);
  let weaknesses = 0;
  await withPool(options, async (pool: WorkerPool<VerifyTasks>) => {
    for await (const findings of stages(assignment, seeds, marks, pool)) {
      signal.throwIfAborted();
      printLines(process.stdout, drawFindings(findings, style));
      weaknesses += findings.filter(({ kind }) => kind === "weakness").length;
    }
  });
  printLines(process.stdout, drawConclusion(weaknesses, style));
  return weaknesses === 0 ? EXIT.ok : EXIT.weaknessFound;
}

async function* stages(
  assignment: Assignment,
  seeds: number[],
  marks: Mark[],
  pool: WorkerPool<VerifyTasks>,
): AsyncGenerator<Finding[]> {
  const checks = await pool.checks;
  const everySeed: VerifyContext = {
    ...(await pool.run("describeReference")),
    assignment,
    checks,
    pool,
    seeds,
  };
  const [{ findings, soundSeeds }, mutants] = await Promise.all([
    tryRightAnswers(everySeed),
    listMutants(everySeed),
  ]);
  yield findings;

  const context = { ...everySeed, seeds: soundSeeds };
  yield (await Promise.all([tryStarters(context), tryMisconceptions(context)])).flat();

  const progress = new ProgressBar(process.stderr, mutants.length);
  yield await tryMutants(context, mutants, marks, (done) => progress.update(done)).finally(() =>
    progress.clear(),
  );
}
