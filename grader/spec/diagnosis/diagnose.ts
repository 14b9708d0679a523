import type { Hint } from "../../results/results";
import { endsGuest } from "../../sandbox/protocol";
import type { Session, WrongVersion } from "../host";
import { bestOf, type Comparison, type Fate, isExplained, strengthOf } from "./match";
import { askEach, type Question, type Reply, replyIn, type Trial } from "./question";
import type { Witnesses } from "./witnesses";

export interface Diagnosis extends Pick<Findings, "failed"> {
  hint?: Hint;
  /** Every wrong answer, where correct programs agree on the right ones. */
  wrongAnswers?: unknown[];
}

interface Suspect {
  version: WrongVersion;
  comparisons: Comparison[];
}

interface Marked {
  trial: Trial;
  /** Fewer than the calls, where one ended the guest. */
  replies: Reply[];
  fates: Fate[];
}

/** What a check showed of a program. A misconception must fit the earlier checks too. */
export interface Findings {
  passed?: Trial;
  failed?: Marked[];
}

/** Looks for the misconception that behaves as the student did in a failed check's trials, which are all of one method. */
export async function diagnose(
  trials: readonly Trial[],
  earlier: readonly Findings[],
  session: Session,
  witnesses: Witnesses,
): Promise<Diagnosis> {
  const marked = await Promise.all(trials.map((trial) => mark(trial, session)));
  const failing = marked.find(({ fates }) => fates.some((fate) => fate !== "right"));
  if (!failing) return {};
  const { signature, isByElement = false } = failing.trial;
  const passed = earlier
    .flatMap((each) => each.passed ?? [])
    .filter((trial) => trial.signature === signature);
  const failed = earlier
    .flatMap((each) => each.failed ?? [])
    .filter(({ trial }) => trial.signature === signature);

  let suspects = await suspectsFor(failing, witnesses);
  const narrow = async (
    trial: Question,
    holds: (suspect: Suspect, theirs: Reply[]) => boolean,
  ): Promise<void> => {
    const testimonies = await witnesses.ask(
      trial,
      suspects.map(({ version }) => version),
    );
    suspects = suspects.filter((suspect, at) => testimonies[at] && holds(suspect, testimonies[at]));
  };
  for (const each of [...marked, ...failed]) {
    await narrow(each.trial, (suspect, theirs) => {
      const comparisons = each.replies.map((_, index) => compare(each, index, theirs[index]));
      if (marked.includes(each)) suspect.comparisons.push(...comparisons);
      return comparisons.every(isExplained);
    });
  }
  for (const trial of passed)
    await narrow(trial, (_, theirs) =>
      theirs.every((reply, index) => fateOf(reply, index, trial) === "right"),
    );

  const sawAll = marked.every(({ trial, replies }) => replies.length === trial.calls.length);
  const worksElsewhere = passed.length > 0 && sawAll;
  const best = bestOf(
    suspects.map(({ version, comparisons }) => ({
      ...version.misconception.hint,
      strength: strengthOf(comparisons, { worksElsewhere, isByElement }),
    })),
  );
  return { failed: marked, ...(best ? { hint: best } : { wrongAnswers: wrongAnswersIn(marked) }) };
}

async function mark(trial: Trial, session: Session): Promise<Marked> {
  const { calls, observed, watch } = trial;
  const seen = Math.min(calls.length, (observed.results?.length ?? 0) + 1);
  const replies = calls.slice(0, seen).map((call, index) => replyIn(observed, index, call, watch));
  const rest =
    observed.outcome === "threw" ? await askEach({ ...trial, calls: calls.slice(seen) }, session) : [];
  for (const each of rest) {
    replies.push(replyIn(each, 0, calls[replies.length], watch));
    if (endsGuest(each)) break;
  }
  return { trial, replies, fates: replies.map((reply, index) => fateOf(reply, index, trial)) };
}

/** One failing call rules most misconceptions out, and saves asking them the rest. */
async function suspectsFor(marked: Marked, witnesses: Witnesses): Promise<Suspect[]> {
  const { trial, fates } = marked;
  const index = fates.findIndex((fate) => fate !== "right");
  const versions = await witnesses.wrongVersionsOf(trial.signature);
  const theirs = await witnesses.ask({ ...trial, calls: [trial.calls[index]] }, versions);
  return versions
    .filter((_, at) => theirs[at] && isExplained(compare(marked, index, theirs[at][0])))
    .map((version) => ({ version, comparisons: [] }));
}

function compare({ trial, replies, fates }: Marked, index: number, theirs: Reply): Comparison {
  const [reply, student, misconception] = [replies[index], fates[index], fateOf(theirs, index, trial)];
  const areWrong = student === "wrong" && misconception === "wrong";
  const likeness =
    areWrong && reply !== "derailed" && theirs !== "derailed" ? trial.likeness(reply, theirs, index) : 0;
  return { student, misconception, likeness };
}

function fateOf(reply: Reply, index: number, trial: Trial): Fate {
  return reply === "derailed" ? reply : trial.isRight(reply, index) ? "right" : "wrong";
}

function wrongAnswersIn(marked: readonly Marked[]): unknown[] | undefined {
  if (!marked.every(({ trial }) => "essence" in trial)) return undefined;
  return marked.flatMap(({ trial, replies, fates }) =>
    replies.map((reply, index) =>
      reply !== "derailed" && fates[index] === "wrong" ? trial.essence!(reply) : fates[index],
    ),
  );
}
