import type { PreparedCheck } from "../checks/check";
import type { Submission } from "../intake/submission";
import { prepareSubmission } from "../prepare/submission";
import { graderError, Rejection } from "../results/rejection";
import type { SubmissionResult } from "../results/results";
import { ProgramRunner } from "../runner/program-runner";
import { type Identity, scoreGraded, scoreUngraded, type Verdict } from "../scoring/score";
import { CheckFault, type Engine } from "./engine";
import { refusalFlags, withFlagsForScore } from "./flags";
import { withVoids } from "../scoring/voids";
import { languageNamed } from "../languages/registry";
import { ownFiles } from "../prepare/own-files";
import { readWork } from "../prepare/read";

const MAX_NOTES = 3;
const UNCONFINED =
  "This machine has no sandbox that can confine Python, so the code was not run: it could read or change your files. " +
  "Grade where the os level works, or accept that risk with --isolation runtime.";

export interface GradeOptions {
  /** Left out of a submission that contains it. */
  reportFolder?: string;
  /** The type checker takes as long as all the checks, so a class gets it only for a failure that points at a line. */
  typeCheck: "always" | "where-useful" | "never";
  /** Whether it is the code of whoever runs the command, as in a self-check. */
  isOwnCode?: boolean;
}

/** One submission, from its files to its result. `reading` is for a caller that needs its files too. */
export async function gradeSubmission(
  engine: Engine,
  submission: Submission,
  { reportFolder, typeCheck, isOwnCode }: GradeOptions,
  reading = readWork(submission, engine.settings.assignment, reportFolder),
): Promise<SubmissionResult> {
  const { assignment, confinement } = engine.settings;
  const prepared = await prepareSubmission(submission, assignment, reading);
  const { identity, files, used } = prepared;
  // Without a score it may be the wrong folder, with other people's code in it.
  const completed = (result: SubmissionResult): SubmissionResult => ({
    ...withFlagsForScore(result, files, assignment),
    files: result.score === null || used.length === 0 ? undefined : ownFiles(files, used, assignment),
  });
  if ("rejection" in prepared) {
    const ungraded = scoreUngraded(identity, engine.checks, prepared.rejection);
    return completed({ ...ungraded, source: prepared.source });
  }

  if (confinement.isFallback && !isOwnCode && languageNamed(prepared.program.language).needsConfinement)
    return scoreUngraded(identity, engine.checks, new Rejection("grader-error", UNCONFINED));

  const runner = new ProgramRunner(prepared.program, engine.settings);
  const result = await runChecks(engine, runner, identity).finally(() => runner.end());

  const pointsAtLine = result.checks.some(({ evidence }) => evidence?.location);
  const wantsTypeErrors = typeCheck === "always" || (typeCheck === "where-useful" && pointsAtLine);
  if (result.status === "graded" && wantsTypeErrors) result.notes.push(...prepared.program.typeErrors());
  return completed(result);
}

async function runChecks(
  engine: Engine,
  runner: ProgramRunner,
  identity: Identity,
): Promise<SubmissionResult> {
  const feedback = engine.newFeedback();
  const verdicts = new Map<string, Verdict>();
  const runAll = async (checks: PreparedCheck[]): Promise<void> => {
    for (const check of checks) verdicts.set(check.id, await engine.runCheck(check, runner, feedback));
  };

  try {
    await runAll(engine.checks.filter(({ hidden }) => !hidden));
    // Whatever is first seen in a hidden check could spell out its arguments.
    const notes = [...identity.notes, ...[...runner.notes].slice(0, MAX_NOTES)];
    const refused = [...runner.refused];
    // Hidden checks go last, or a program could keep their arguments and show them in a visible one.
    await runAll(engine.checks.filter(({ hidden }) => hidden));
    const flags = [...(identity.flags ?? []), ...refusalFlags(refused, runner.refused.size)];
    return scoreGraded({ ...identity, notes, flags }, engine.checks, withVoids(engine.declared, verdicts));
  } catch (error) {
    if (!(error instanceof CheckFault)) throw error;
    return scoreUngraded(identity, engine.checks, graderError(error));
  }
}
