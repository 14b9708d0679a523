import { messageOf } from "../common/faults";
import type { Submission } from "../intake/submission";
import type { Program } from "../languages/language";
import { graderError, inCheck } from "../results/rejection";
import type { SubmissionResult } from "../results/results";
import { type Identity, scoreGraded, scoreUngraded, type Verdict } from "../scoring/score";
import type { DeclaredCheck } from "../runner/session";
import { failureFrom } from "../failures/mistake";
import { type Exam, examine, runnerFor } from "./exam";
import { refusalFlags, withFlagsForScore } from "./flags";
import { type Job, tellParent } from "../workers/messages";
import { prepareSubmission } from "../prepare/submission";

const MOST_NOTES = 3;

interface Seen {
  notes: string[];
  refused: string[];
}

/** One submission, from its path to its result. */
export async function gradeSubmission(
  submission: Submission,
  checks: readonly DeclaredCheck[],
  job: Job & Exam,
): Promise<SubmissionResult> {
  const prepared = await prepareSubmission(submission, job.assignment, job.reportFolder);
  const { identity, files } = prepared;
  if ("rejection" in prepared) {
    const ungraded = { ...scoreUngraded(identity, checks, prepared.rejection), source: prepared.source };
    return withFlagsForScore(ungraded, files, job.assignment);
  }

  const { program } = prepared;
  const result = withFlagsForScore(await runChecks(identity, program, checks, job), files, job.assignment);
  // The type checker takes as long as all the checks, so in a class it is kept for a failure that it may explain.
  const pointsAtLine = result.checks.some(({ evidence }) => evidence?.location);
  if (result.status !== "graded" || !(job.isAlone || pointsAtLine)) return result;
  await tellParent({ kind: "scored", result });
  return { ...result, notes: [...result.notes, ...program.typeErrors()] };
}

async function runChecks(
  identity: Identity,
  program: Program,
  checks: readonly DeclaredCheck[],
  job: Job & Exam,
): Promise<SubmissionResult> {
  const runner = runnerFor(program, job);
  const verdicts = new Map<string, Verdict>();
  // What is first seen in a hidden check could spell out its arguments.
  let visible: Seen = { notes: [], refused: [] };
  try {
    // Hidden checks go last, or a program could keep their arguments and show them in a visible one.
    for (const check of checks.toSorted((a, b) => Number(a.hidden ?? 0) - Number(b.hidden ?? 0))) {
      try {
        await examine(runner, check, job);
        verdicts.set(check.id, "passed");
      } catch (error) {
        const failure = failureFrom(error);
        if (!failure)
          return scoreUngraded(identity, checks, graderError(inCheck(check.id) + messageOf(error)));
        verdicts.set(check.id, failure);
      }
      if (!check.hidden) visible = { notes: [...runner.notes], refused: [...runner.refused] };
    }
    const result = scoreGraded(identity, checks, verdicts);
    const flags = [...(result.flags ?? []), ...refusalFlags(visible.refused, runner.refused.size)];
    const notes = [...result.notes, ...visible.notes.slice(0, MOST_NOTES)];
    return { ...result, notes, ...(flags.length > 0 && { flags }) };
  } finally {
    await runner.end();
  }
}
