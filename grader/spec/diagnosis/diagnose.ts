import type { Hint } from "../../results/results";
import { endsGuest } from "../../sandbox/protocol";
import type { Suspect } from "../answer-key";
import { type Session, settleWait } from "../host";
import { bestOf, type Comparison, type Fate, isExplained, strengthOf } from "./match";
import { askEach, type Reply, replyIn, type Trial } from "./question";
import type { Witnesses } from "./witnesses";

/** What a check showed of a program. A misconception must fit the earlier checks too. */
export interface Findings {
  passed?: Trial;
  failed?: Marked[];
}

export interface Diagnosis extends Pick<Findings, "failed"> {
  hint?: Hint;
  /** Every wrong answer, where correct programs agree on the right ones. */
  wrongAnswers?: unknown[];
}

interface Marked {
  trial: Trial;
  /** Fewer than the calls, where one ended the guest. */
  replies: Reply[];
  fates: Fate[];
}

/** Some of a trial's calls, and what a misconception must do on each of them. */
interface Demand {
  trial: Trial;
  indexes: number[];
  isMet(theirs: Reply, index: number): boolean;
}

/** A few calls rule most misconceptions out, and save asking them the rest. */
const SAMPLE_SIZES = [1, 5, Infinity];

/** Looks for the misconception that behaves as the student did in a failed check's trials, which are all of one method. */
export async function diagnose(
  trials: readonly Trial[],
  earlier: readonly Findings[],
  session: Session,
  witnesses: Witnesses,
): Promise<Diagnosis> {
  const marked = await Promise.all(trials.map((trial) => mark(trial, session)));
  if (marked.every(({ fates }) => fates.every((fate) => fate === "right"))) return {};
  const [{ signature, isByElement = false }] = trials;
  const passed = earlier
    .flatMap((each) => each.passed ?? [])
    .filter((trial) => trial.signature === signature);
  const failed = earlier
    .flatMap((each) => each.failed ?? [])
    .filter(({ trial }) => trial.signature === signature);

  const demands = [...passed.map(toPass), ...[...failed, ...marked].map(toExplain)];
  const suspects = await meeting(demands, await witnesses.suspectsFor(signature), witnesses);
  const testimonies = await Promise.all(trials.map((trial) => witnesses.ask(trial, suspects)));
  const sawAll = marked.every(({ trial, replies }) => replies.length === trial.calls.length);
  const circumstances = { worksElsewhere: passed.length > 0 && sawAll, isByElement };
  const matches = suspects.flatMap(({ hint }, suspect) => {
    const theirs = testimonies.map((ofTrial) => ofTrial[suspect]);
    if (theirs.includes(undefined)) return [];
    const comparisons = marked.flatMap((each, at) =>
      each.replies.map((_, index) => compare(each, index, theirs[at]![index])),
    );
    return { ...hint, strength: strengthOf(comparisons, circumstances) };
  });
  const hint = bestOf(matches);
  return { failed: marked, hint, wrongAnswers: hint ? undefined : wrongAnswersIn(marked) };
}

async function mark(trial: Trial, session: Session): Promise<Marked> {
  const { calls, observed, watch } = trial;
  const seen = Math.min(calls.length, (observed.results?.length ?? 0) + 1);
  const replies = calls.slice(0, seen).map((call, index) => replyIn(observed, index, call, watch));
  const rest =
    observed.outcome === "threw" || observed.outcome === "starved"
      ? await session.aside((aside) => askEach({ ...trial, calls: calls.slice(seen) }, aside))
      : [];
  for (const each of rest ?? []) {
    replies.push(replyIn(settleWait(each, false), 0, calls[replies.length], watch));
    if (endsGuest(each)) break;
  }
  return { trial, replies, fates: replies.map((reply, index) => fateOf(reply, index, trial)) };
}

function toPass(trial: Trial): Demand {
  return {
    trial,
    indexes: [...trial.calls.keys()],
    isMet: (theirs, index) => fateOf(theirs, index, trial) === "right",
  };
}

function toExplain(marked: Marked): Demand {
  return {
    trial: marked.trial,
    indexes: marked.fates.flatMap((fate, index) => (fate === "right" ? [] : index)),
    isMet: (theirs, index) => isExplained(compare(marked, index, theirs)),
  };
}

async function meeting(
  demands: readonly Demand[],
  versions: Suspect[],
  witnesses: Witnesses,
): Promise<Suspect[]> {
  let left = versions;
  for (const size of SAMPLE_SIZES) {
    for (const demand of demands.filter(({ indexes }) => indexes.length > 0)) {
      const { trial, indexes } = demand;
      const isWhole = size === Infinity;
      const sample = isWhole ? indexes : spread(indexes, size);
      // The whole trial is the same for every student, and so is asked only once.
      const question = isWhole ? trial : { ...trial, calls: sample.map((index) => trial.calls[index]) };
      const theirs = await witnesses.ask(question, left);
      left = left.filter((_, version) => {
        const replies = theirs[version];
        return replies && sample.every((index, at) => demand.isMet(replies[isWhole ? index : at], index));
      });
    }
  }
  return left;
}

/** From the middle of each of that many equal parts. */
function spread(indexes: readonly number[], size: number): number[] {
  const picks = Array.from(
    { length: size },
    (_, part) => indexes[Math.floor(((part + 0.5) * indexes.length) / size)],
  );
  return [...new Set(picks)];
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
