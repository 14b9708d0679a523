import { availableParallelism } from "node:os";
import type { Assignment } from "../assignment/assignment";
import { findAssignment } from "../assignment/find";
import { loadAssignment } from "../assignment/load";
import { LARGEST_SEED } from "../assignment/seed";
import { unlessAborted } from "../common/abort";
import { NODE_PROBE } from "../languages/typescript/launch";
import { styleFor } from "../reports/style";
import { ProgressBar } from "../reports/terminal/progress";
import { chooseConfinement, type IsolationChoice } from "../sandbox/choose-confinement";
import { drawConclusion, drawFindings } from "../verify/draw";
import { type Mark, readMarks } from "../verify/equivalents";
import type { Finding, Inquiry } from "../verify/finding";
import { tryMisconceptions } from "../verify/misconceptions";
import { listMutants, tryMutants } from "../verify/mutation";
import { Panel } from "../verify/panel";
import { tryRightAnswers } from "../verify/right-answers";
import { tryStarters } from "../verify/starters";
import { EXIT } from "./exit-codes";
import { watchForInterruption } from "./interruption";
import { printLines } from "./print";

export interface VerifyFlags {
  seeds?: number;
  jobs?: number;
  isolation: IsolationChoice;
}

const DEFAULT_SEEDS = 20;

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

  const panel = new Panel({ assignment, confinement }, flags.jobs ?? availableParallelism());
  const style = styleFor(process.stdout);
  let weaknesses = 0;
  const tell = async (): Promise<void> => {
    for await (const findings of stages(assignment, seeds, marks, panel)) {
      signal.throwIfAborted();
      printLines(process.stdout, drawFindings(findings, style));
      weaknesses += findings.filter(({ kind }) => kind === "weakness").length;
    }
  };
  await unlessAborted(tell(), signal).finally(() => panel.end());
  printLines(process.stdout, drawConclusion(weaknesses, style));
  return weaknesses === 0 ? EXIT.ok : EXIT.weaknessFound;
}

async function* stages(
  assignment: Assignment,
  seeds: number[],
  marks: Mark[],
  panel: Panel,
): AsyncGenerator<Finding[]> {
  const everySeed: Inquiry = { ...(await panel.ask("survey")), assignment, panel, seeds };
  const [{ findings, soundSeeds }, mutants] = await Promise.all([
    tryRightAnswers(everySeed),
    listMutants(everySeed),
  ]);
  yield findings;

  const inquiry = { ...everySeed, seeds: soundSeeds };
  yield (await Promise.all([tryStarters(inquiry), tryMisconceptions(inquiry)])).flat();

  const progress = new ProgressBar(process.stderr, mutants.length);
  yield await tryMutants(inquiry, mutants, marks, (done) => progress.update(done)).finally(() =>
    progress.clear(),
  );
}
