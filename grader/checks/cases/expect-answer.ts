import { asSeen } from "../../compare/text";
import { describeDifference } from "../../compare/describe-difference";
import { type Difference, findDifference } from "../../compare/values";
import type { Call } from "../../failures/call";
import { figureOf, expectedAndActual } from "../../failures/figures";
import { builtInHint, hintsForMismatch } from "../../failures/hints";
import { asMistake, Mistake } from "../../failures/mistake";
import type { Program } from "../../languages/language";
import type { Figure } from "../../results/results";
import { findMismatch } from "../../types/mismatch";
import { returnsOrder } from "../../types/signature";
import { isCollection, isConsumed, isScalar, type ValueType } from "../../types/value-type";
import { ANY } from "../../types/values";
import { encode } from "../../types/wire";
import type { CaseOptions, Method, SeenCall } from "../api";
import { hasGrown } from "../call-set";
import { type Answer, expectType, mistakeAbout, RESULT } from "../calls";
import type { CompareOptions } from "./compare-options";
import { expectText, findOutputDifference } from "./expect-text";
import { assertFairToJava } from "./int-range";

export type Rule = NonNullable<CaseOptions<Method>["rule"]>;

/** A value to compare: the result, or an argument after the call. */
interface Part {
  name: string;
  type: ValueType;
  pick: (answer: Answer) => unknown;
  /** An argument's value before the call. */
  given?: unknown;
}

const CALLBACK_CALLS: Part = {
  name: "the callback's arguments",
  type: { kind: "array", of: { kind: "array", of: ANY } },
  pick: ({ callbacks = [] }) => callbacks,
};

export function agrees(call: Call, answer: Answer, accepted: Answer[], comparison: CompareOptions): boolean {
  return (
    partsOf(call, comparison).every((part) => !differenceIn(part, answer, accepted, comparison)) &&
    !findOutputDifference(answer, accepted, comparison, call)
  );
}

/** Throws a Mistake unless the answer agrees with an accepted one. The reference's comes first. */
export function expectAccepted(
  call: Call,
  answer: Answer,
  accepted: Answer[],
  comparison: CompareOptions,
  program: Program,
): void {
  for (const part of partsOf(call, comparison)) {
    const difference = differenceIn(part, answer, accepted, comparison);
    if (!difference) continue;
    assertFairToJava(accepted, program);
    const { name, type, pick, given } = part;
    const draw = (label: string, each: Answer): Figure =>
      figureOf(label, pick(each), type, program.notation, difference.path);
    const figures = isCollection(type) ? expectedAndActual(accepted, answer, draw) : [];
    throw mistakeAbout(
      call,
      describeDifference(name, difference, program.notation),
      program,
      { figures, printed: answer.printed },
      hasGrown(given, pick(answer), type)
        ? { fallbackHint: builtInHint("index-outside-array") }
        : hintsForMismatch(findMismatch(pick(answer), type)),
    );
  }
  const { aspects } = comparison;
  if (aspects.includes("arguments") && !accepted.some((each) => each.sharedRows))
    expectSeparateRows(call, answer, program);
  expectText(call, answer, accepted, comparison, program);
}

export function asSeenCall(
  { args, setup }: Call,
  { returned, argsAfter, printed, files, status = 0, sharedRows }: Answer,
): SeenCall<Method> {
  const input = setup?.input ?? "";
  return {
    args: [...args],
    returned,
    argsAfter,
    sharesRows: sharedRows !== undefined,
    input,
    printed: asSeen(printed),
    files: Object.fromEntries(files ?? []),
    status,
  };
}

/** Tests an answer with a spec's rule. If the rule fails, the call is added to its message. */
export function expectRule(
  call: Call,
  answer: Answer,
  rule: Rule,
  everyCall: () => SeenCall<Method>[],
  program: Program,
): void {
  const { parameters, returns } = call.signature;
  const { returned, argsAfter, printed } = answer;
  expectType(call, RESULT, returned, returns, program);
  for (const [index, { name, type }] of parameters.entries())
    if (!isConsumed(type) && call.args[index] !== undefined)
      expectType(call, name, argsAfter[index], type, program);
  let ruleResult: unknown;
  try {
    ruleResult = rule(asSeenCall(call, answer), everyCall);
  } catch (error) {
    // A Java result may always be null, which the rule's author need not expect.
    const mistake = asMistake(error) ?? (returned === null ? new Mistake("the result is null.") : undefined);
    if (!mistake) throw error;
    const { figures = [] } = mistake.evidence;
    const shown =
      figures.length > 0 || returns.kind === "void"
        ? figures
        : [figureOf(RESULT, returned, returns, program.notation)];
    const hasChanged = JSON.stringify(encode(argsAfter)) !== JSON.stringify(call.wire);
    throw mistakeAbout(
      hasChanged ? { ...call, printsArguments: true } : call,
      mistake.message,
      program,
      { figures: shown, printed },
      { hint: mistake.advice.hint },
    );
  }
  // A rule that returns `false` or a promise would otherwise pass every student.
  if (ruleResult !== undefined)
    throw new Error("a rule returns nothing: it fails a case with `expect` or `fail`");
}

export function partsOf({ signature, args }: Call, { aspects, callbacks }: CompareOptions): Part[] {
  const { parameters, returns } = signature;
  const result: Part = returnsOrder(signature)
    ? {
        name: "the sign of the result",
        type: returns,
        pick: ({ returned }) => (typeof returned === "number" ? Math.sign(returned) : returned),
      }
    : { name: RESULT, type: returns, pick: ({ returned }) => returned };
  // What is written to a PrintStream is compared as text.
  const afterwards = parameters.flatMap(({ name, type }, index): Part[] =>
    isConsumed(type) || isScalar(type, "PrintStream")
      ? []
      : [{ name, type, given: args[index], pick: ({ argsAfter }) => argsAfter[index] }],
  );
  return [
    ...(aspects.includes("returned") ? [result] : []),
    ...(aspects.includes("arguments") ? afterwards : []),
    ...(callbacks ? [CALLBACK_CALLS] : []),
  ];
}

function differenceIn(
  { name, type, pick }: Part,
  answer: Answer,
  accepted: Answer[],
  { tolerance, mixAnswers, anyOrder }: CompareOptions,
): Difference | undefined {
  return findDifference(accepted.map(pick), pick(answer), type, {
    tolerance,
    mix: mixAnswers,
    anyOrder: anyOrder && name === RESULT,
  });
}

function expectSeparateRows(call: Call, { sharedRows }: Answer, program: Program): void {
  if (!sharedRows) return;
  const [argument, row, sameAs] = sharedRows;
  const name = call.signature.parameters.at(argument)?.name ?? "an argument";
  const problem = `${name}[${row}] and ${name}[${sameAs}] are now the same array, so changing one changes both.`;
  throw mistakeAbout(call, problem, program, {}, { hint: builtInHint("rows-share-one-array") });
}
