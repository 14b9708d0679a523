// The worker's side: loads the specs, checks the reference, and then runs the tasks that it is sent.

import { stripVTControlCharacters } from "node:util";
import { BrokenAssignment, messageOf, UserFault } from "../common/faults";
import { checkReference } from "../grading/check-reference";
import { Engine } from "../grading/engine";
import { SPEC_TIMEOUT_MS } from "../jest/config";
import type { LoadedSpecs } from "../jest/load-specs";
import { loadWithoutJest } from "../jest/load-without-jest";
import { LANGUAGES } from "../languages/registry";
import { Solutions } from "../runner/solutions";
import { endProcessTree } from "../sandbox/process-tree";
import { HEARTBEAT_MS, type Job, type Task, type WorkerMessage } from "./messages";
import { removeFolder } from "../common/remove-folder";
import { allChecks } from "../grading/sources";
import type { Assignment } from "../assignment/assignment";

type TaskFunctions = Record<string, (...args: unknown[]) => Promise<unknown>>;

/** The main function of a worker process. Its parent ends it. */
export function serve(createTasks: (engine: Engine) => object): void {
  process.once("message", (job: Job) => {
    process.once("disconnect", () => {
      // The parent was killed before it could clean up.
      removeFolder(job.scratchFolder);
      endProcessTree(process.pid);
    });
    // Whatever a language leaves in the temporary folder is then removed with ours.
    process.env.TMPDIR = process.env.TEMP = job.scratchFolder;
    setInterval(() => send({ kind: "heartbeat" }), HEARTBEAT_MS);

    startEngine(job).then((engine) => {
      const tasks = createTasks(engine) as TaskFunctions;
      process.on("message", (task: Task) => void runTask(task, tasks));
      const checks = engine.checks.map(({ id, title, points, hidden }) => ({ id, title, points, hidden }));
      send({ kind: "ready", checks });
    }, reportBroken);
  });
}

async function startEngine({
  scratchFolder,
  sampleFiles = [],

  ...settings
}: Job): Promise<Engine> {
  for (const language of LANGUAGES) {
    if (sampleFiles.some((name) => language.isSource(name))) language.warmUp?.();
  }
  const { assignment, seed } = settings;
  const { checks, uncaughtErrors } = await specsOf(assignment, scratchFolder);
  const solutions = new Solutions(settings);
  const all = await allChecks(checks, { assignment, seed, solutions, scratchFolder });
  const warn = (message: string): void => send({ kind: "warning", message });
  const engine = new Engine(all, { ...settings, warn }, solutions);
  await withTimeout(checkReference(engine));
  if (uncaughtErrors.length > 0)
    throw new BrokenAssignment(`A spec has an error that nothing awaits: ${messageOf(uncaughtErrors[0])}`);
  return engine;
}

/** A kit's grader may have no Jest to import. */
async function specsOf(assignment: Assignment, scratchFolder: string): Promise<LoadedSpecs> {
  const { specFiles, kit } = assignment;
  if (specFiles.length === 0) return { checks: [], uncaughtErrors: [] };
  if (kit?.withoutJest) return { checks: await loadWithoutJest(specFiles), uncaughtErrors: [] };
  return (await import("../jest/load-specs")).loadSpecs(assignment, scratchFolder);
}

async function runTask({ id, name, args }: Task, tasks: TaskFunctions): Promise<void> {
  try {
    send({ kind: "result", id, value: await withTimeout(tasks[name](...args)) });
  } catch (error) {
    // A compiler that threw half-way may have kept state for the next student. The parent replaces a dead worker.
    die(error);
  }
}

function withTimeout<T>(work: Promise<T>): Promise<T> {
  const timer = setTimeout(() => die("a spec waited for ever"), SPEC_TIMEOUT_MS);
  return work.finally(() => clearTimeout(timer));
}

function reportBroken(error: unknown): void {
  if (error instanceof UserFault) send({ kind: "broken", message: stripVTControlCharacters(error.message) });
  else die(error);
}

function send(message: WorkerMessage): void {
  // The callback takes the error, should the parent have gone.
  process.send!(message, () => undefined);
}

function die(cause: unknown): void {
  process.stderr.write(`${messageOf(cause)}\n`);
  process.kill(process.pid, "SIGKILL");
}
