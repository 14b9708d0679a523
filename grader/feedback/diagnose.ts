// Finds the misconception that behaves as the student's code did. match.ts has the rules for a match.

import type { WrongVariant } from "../checks/answers/answer-key";
import { callOneByOne, type CallOutput, type JudgedCalls, outputIn } from "../checks/call-set";
import type { Hint } from "../results/results";
import { resolveEndOfInput, type Session } from "../runner/session";
import { endsGuest } from "../sandbox/protocol";
import { bestOf, type CallVerdict, type Comparison, isExplained, strengthOf } from "./match";
import type { VariantOutputs } from "./variant-outputs";

export interface Diagnosis {
  hint?: Hint;
  scored?: ScoredCalls[];
  /** All the student's wrong answers, if there is no hint and each call has only one right answer. */
  wrongAnswers?: unknown[];
}

/** The student's output for each call of a failed check, and its verdict. */
export interface ScoredCalls {
  judged: JudgedCalls;
  /** Fewer than the calls, if one of them ended the guest. */
  outputs: CallOutput[];
  verdicts: CallVerdict[];
}

/** What a misconception must do on each of a check's calls to remain a candidate. */
interface Requirement {
  judged: JudgedCalls;
  isMet: (variantOutput: CallOutput, index: number) => boolean;
}

/** `judgedSets` are a failed check's calls of one method. A misconception must also fit that method's `earlier` checks. */
export async function diagnose(
  judgedSets: readonly JudgedCalls[],
  earlier: { passed: readonly JudgedCalls[]; failed: readonly ScoredCalls[] },
  session: Session,
  variants: VariantOutputs,
): Promise<Diagnosis> {
  const scored = await Promise.all(judgedSets.map((judged) => score(judged, session)));
  if (!scored.some(hasFailure)) return {};
  const [{ signature, isByElement = false }] = judgedSets;
  const passed = earlier.passed.filter((judged) => judged.signature === signature);
  const failed = earlier.failed.filter(({ judged }) => judged.signature === signature);

  const requirements = [
    ...passed.map(mustPass),
    ...[...failed, ...scored].filter(hasFailure).map(mustExplain),
  ];
  const candidates = await narrowDown(await variants.wrongVariantsOf(signature), requirements, variants);
  const outputsBySet = await Promise.all(judgedSets.map((judged) => variants.outputsFor(judged, candidates)));
  const sawAllCalls = scored.every(({ judged, outputs }) => outputs.length === judged.calls.length);
  const worksElsewhere = passed.length > 0 && sawAllCalls;
  const matches = candidates.flatMap(({ hint }, candidate) => {
    const variantOutputs = outputsBySet.map((ofSet) => ofSet[candidate]);
    if (variantOutputs.includes(undefined)) return [];
    const comparisons = scored.flatMap((each, set) =>
      each.outputs.map((_, index) => compare(each, index, variantOutputs[set]![index])),
    );
    return { ...hint, strength: strengthOf(comparisons, { worksElsewhere, isByElement }) };
  });
  const hint = bestOf(matches);
  return { hint, scored, wrongAnswers: hint ? undefined : wrongAnswersIn(scored) };
}

/** A batch stops at the first exception, so the calls after that one are made now. */
async function score(judged: JudgedCalls, session: Session): Promise<ScoredCalls> {
  const { calls, observed, watch } = judged;
  const made = Math.min(calls.length, (observed.results?.length ?? 0) + 1);
  const outputs = calls.slice(0, made).map((call, index) => outputIn(observed, index, call, watch));
  if (observed.outcome === "threw" || observed.outcome === "input-exhausted") {
    const remaining = { ...judged, calls: calls.slice(made) };
    const observations = await session.experiment((experiment) => callOneByOne(remaining, experiment));
    for (const each of observations ?? []) {
      outputs.push(outputIn(resolveEndOfInput(each, false), 0, calls[outputs.length], watch));
      if (endsGuest(each)) break;
    }
  }
  return { judged, outputs, verdicts: outputs.map((output, index) => verdictOf(output, index, judged)) };
}

function hasFailure({ verdicts }: ScoredCalls): boolean {
  return verdicts.some((verdict) => verdict !== "right");
}

function mustPass(judged: JudgedCalls): Requirement {
  return { judged, isMet: (variantOutput, index) => verdictOf(variantOutput, index, judged) === "right" };
}

function mustExplain(scored: ScoredCalls): Requirement {
  return {
    judged: scored.judged,
    isMet(variantOutput, index) {
      const studentFailed = index < scored.verdicts.length && scored.verdicts[index] !== "right";
      return !studentFailed || isExplained(compare(scored, index, variantOutput));
    },
  };
}

/** The candidates that meet every requirement. */
async function narrowDown(
  candidates: WrongVariant[],
  requirements: readonly Requirement[],
  variants: VariantOutputs,
): Promise<WrongVariant[]> {
  let remaining = candidates;
  for (const { judged, isMet } of requirements) {
    const outputs = await variants.outputsFor(judged, remaining);
    remaining = remaining.filter((_, candidate) => outputs[candidate]?.every(isMet));
  }
  return remaining;
}

function compare(
  { judged, outputs, verdicts }: ScoredCalls,
  index: number,
  variantOutput: CallOutput,
): Comparison {
  const output = outputs[index];
  const student = verdicts[index];
  const misconception = verdictOf(variantOutput, index, judged);
  const bothReturned = output !== "invalid" && variantOutput !== "invalid";
  const areBothWrong = bothReturned && student === "wrong" && misconception === "wrong";
  return {
    student,
    misconception,
    likeness: areBothWrong ? judged.likeness(output, variantOutput, index) : 0,
  };
}

function verdictOf(output: CallOutput, index: number, judged: JudgedCalls): CallVerdict {
  if (output === "invalid") return "invalid";
  return judged.isRight(output, index) ? "right" : "wrong";
}

function wrongAnswersIn(scored: readonly ScoredCalls[]): unknown[] | undefined {
  if (!scored.every(({ judged }) => judged.comparedParts)) return undefined;
  return scored.flatMap(({ judged, outputs, verdicts }) =>
    outputs.map((output, index) =>
      output !== "invalid" && verdicts[index] === "wrong" ? judged.comparedParts!(output) : verdicts[index],
    ),
  );
}
