import type { Hint } from "../results/results";
import { endsGuest } from "../sandbox/protocol";
import type { WrongVariant } from "../checks/answers/answer-key";
import { type Session, resolveEndOfInput } from "../runner/session";
import { bestOf, type Comparison, type CallVerdict, isExplained, strengthOf } from "./match";
import { callOneByOne, type CallOutput, outputIn, type JudgedCalls } from "../checks/call-set";
import type { VariantOutputs } from "./variant-outputs";

/** What a check showed of a program. A misconception must fit the earlier checks too. */
export interface Findings {
  passed?: JudgedCalls;
  failed?: Marked[];
}

export interface Diagnosis extends Pick<Findings, "failed"> {
  hint?: Hint;
  /** Every wrong answer, where correct programs agree on the right ones. */
  wrongAnswers?: unknown[];
}

interface Marked {
  judged: JudgedCalls;
  /** Fewer than the calls, where one ended the guest. */
  replies: CallOutput[];
  verdicts: CallVerdict[];
}

/** Some of a trial's calls, and what a misconception must do on each of them. */
interface Demand {
  judged: JudgedCalls;
  indexes: number[];
  isMet(theirs: CallOutput, index: number): boolean;
}

/** A few calls rule most misconceptions out, and save asking them the rest. */
const SAMPLE_SIZES = [1, 5, Infinity];

/** Looks for the misconception that behaves as the student did in a failed check's trials, which are all of one method. */
export async function diagnose(
  judgedSets: readonly JudgedCalls[],
  earlier: readonly Findings[],
  session: Session,
  variants: VariantOutputs,
): Promise<Diagnosis> {
  const marked = await Promise.all(judgedSets.map((judged) => mark(judged, session)));
  if (marked.every(({ verdicts }) => verdicts.every((verdict) => verdict === "right"))) return {};
  const [{ signature, isByElement = false }] = judgedSets;
  const passed = earlier
    .flatMap((each) => each.passed ?? [])
    .filter((judged) => judged.signature === signature);
  const failed = earlier
    .flatMap((each) => each.failed ?? [])
    .filter(({ judged }) => judged.signature === signature);

  const demands = [...passed.map(toPass), ...[...failed, ...marked].map(toExplain)];
  const suspects = await meeting(demands, await variants.wrongVariantsOf(signature), variants);
  const outputs = await Promise.all(judgedSets.map((judged) => variants.ask(judged, suspects)));
  const sawAll = marked.every(({ judged, replies }) => replies.length === judged.calls.length);
  const circumstances = { worksElsewhere: passed.length > 0 && sawAll, isByElement };
  const matches = suspects.flatMap(({ hint }, wrongVariant) => {
    const theirs = outputs.map((ofSet) => ofSet[wrongVariant]);
    if (theirs.includes(undefined)) return [];
    const comparisons = marked.flatMap((each, at) =>
      each.replies.map((_, index) => compare(each, index, theirs[at]![index])),
    );
    return { ...hint, strength: strengthOf(comparisons, circumstances) };
  });
  const hint = bestOf(matches);
  return { failed: marked, hint, wrongAnswers: hint ? undefined : wrongAnswersIn(marked) };
}

async function mark(judged: JudgedCalls, session: Session): Promise<Marked> {
  const { calls, observed, watch } = judged;
  const seen = Math.min(calls.length, (observed.results?.length ?? 0) + 1);
  const replies = calls.slice(0, seen).map((call, index) => outputIn(observed, index, call, watch));
  const rest =
    observed.outcome === "threw" || observed.outcome === "input-exhausted"
      ? await session.experiment((experiment) =>
          callOneByOne({ ...judged, calls: calls.slice(seen) }, experiment),
        )
      : [];
  for (const each of rest ?? []) {
    replies.push(outputIn(resolveEndOfInput(each, false), 0, calls[replies.length], watch));
    if (endsGuest(each)) break;
  }
  return { judged, replies, verdicts: replies.map((output, index) => verdictOf(output, index, judged)) };
}

function toPass(judged: JudgedCalls): Demand {
  return {
    judged,
    indexes: [...judged.calls.keys()],
    isMet: (theirs, index) => verdictOf(theirs, index, judged) === "right",
  };
}

function toExplain(marked: Marked): Demand {
  return {
    judged: marked.judged,
    indexes: marked.verdicts.flatMap((verdict, index) => (verdict === "right" ? [] : index)),
    isMet: (theirs, index) => isExplained(compare(marked, index, theirs)),
  };
}

async function meeting(
  demands: readonly Demand[],
  versions: WrongVariant[],
  variants: VariantOutputs,
): Promise<WrongVariant[]> {
  let left = versions;
  for (const size of SAMPLE_SIZES) {
    for (const demand of demands.filter(({ indexes }) => indexes.length > 0)) {
      const { judged, indexes } = demand;
      const isWhole = size === Infinity;
      const sample = isWhole ? indexes : spread(indexes, size);
      // The whole trial is the same for every student, and so is asked only once.
      const callSet = isWhole ? judged : { ...judged, calls: sample.map((index) => judged.calls[index]) };
      const theirs = await variants.ask(callSet, left);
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

function compare({ judged, replies, verdicts }: Marked, index: number, theirs: CallOutput): Comparison {
  const [output, student, misconception] = [
    replies[index],
    verdicts[index],
    verdictOf(theirs, index, judged),
  ];
  const areWrong = student === "wrong" && misconception === "wrong";
  const likeness =
    areWrong && output !== "invalid" && theirs !== "invalid" ? judged.likeness(output, theirs, index) : 0;
  return { student, misconception, likeness };
}

function verdictOf(output: CallOutput, index: number, judged: JudgedCalls): CallVerdict {
  return output === "invalid" ? output : judged.isRight(output, index) ? "right" : "wrong";
}

function wrongAnswersIn(marked: readonly Marked[]): unknown[] | undefined {
  if (!marked.every(({ judged }) => "essence" in judged)) return undefined;
  return marked.flatMap(({ judged, replies, verdicts }) =>
    replies.map((output, index) =>
      output !== "invalid" && verdicts[index] === "wrong" ? judged.essence!(output) : verdicts[index],
    ),
  );
}
