import type { ValueType } from "../assignment/signature";
import type { Program } from "../languages/language";
import type { Figure } from "../results/results";
import type { Aspect, CaseOptions, Method, SeenCall } from "./api";
import { type Answer, type Call, expectType, mistakeAbout, RESULT } from "./calls";
import { asSeen, findPrintedDifference, linesOf } from "./compare-printed";
import { describeDifference, type Difference, findDifference } from "./compare-values";
import { hasGrown } from "./diagnosis/question";
import { figureOf } from "./figures";
import { hintOn } from "./hints";
import { asMistake } from "./mistake";
import { findMisfit, leadsOfMisfit } from "./value-types";

const DEFAULT_TOLERANCE = 1e-9;

/** What a check compares, and how closely. */
export interface Standard extends Pick<CaseOptions<Method>, "tolerance" | "mixAnswers"> {
  aspects: readonly Aspect[];
}

type Rule = NonNullable<CaseOptions<Method>["rule"]>;

/** A value that is compared: the result, or an argument afterwards. */
interface Part {
  name: string;
  type: ValueType;
  pick: (answer: Answer) => unknown;
  given?: unknown;
}

export function agrees(call: Call, answer: Answer, accepted: Answer[], standard: Standard): boolean {
  return (
    partsOf(call, standard).every((part) => !differenceIn(part, answer, accepted, standard)) &&
    (!standard.aspects.includes("printed") || printsAlike(answer, accepted))
  );
}

/** Throws a Mistake unless the answer agrees with an accepted one. The reference's comes first. */
export function expectAccepted(
  call: Call,
  answer: Answer,
  accepted: Answer[],
  standard: Standard,
  program: Program,
): void {
  for (const part of partsOf(call, standard)) {
    const difference = differenceIn(part, answer, accepted, standard);
    if (!difference) continue;
    const { name, type, pick, given } = part;
    const draw = (label: string, each: Answer): Figure => figureOf(label, pick(each), type, difference.path);
    const figures = type.endsWith("[]") ? sideBySide(accepted, answer, draw) : [];
    throw mistakeAbout(
      call,
      describeDifference(name, type, difference, program.notation),
      program,
      { figures, printed: answer.printed },
      hasGrown(given, pick(answer))
        ? { lastResort: hintOn("index-outside-array") }
        : leadsOfMisfit(findMisfit(pick(answer), type)),
    );
  }
  const { aspects } = standard;
  if (aspects.includes("arguments") && !accepted.some((each) => each.sharedRows))
    expectSeparateRows(call, answer, program);
  if (aspects.includes("printed")) expectPrinted(call, answer, accepted, program);
}

export function asSeenCall({ args }: Call, { returned, argsAfter, printed }: Answer): SeenCall<Method> {
  return { args: [...args], returned, argsAfter, printed: asSeen(printed) };
}

/** Holds an answer to a spec's own rule, and adds the call to whatever the rule says of it. */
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
  parameters.forEach(({ name, type }, index) => expectType(call, name, argsAfter[index], type, program));
  let outcome: unknown;
  try {
    outcome = rule(asSeenCall(call, answer), everyCall);
  } catch (error) {
    const mistake = asMistake(error);
    if (!mistake) throw error;
    const { figures = [] } = mistake.evidence;
    const shown = figures.length > 0 || returns === "void" ? figures : [figureOf(RESULT, returned, returns)];
    const hasChanged = JSON.stringify(argsAfter) !== JSON.stringify(call.args);
    throw mistakeAbout(
      hasChanged ? { ...call, showing: { ...call.showing, printsArguments: true } } : call,
      mistake.message,
      program,
      { figures: shown, printed },
      { hint: mistake.leads.hint },
    );
  }
  // A rule that answers `false`, or later, would otherwise pass everybody.
  if (outcome !== undefined)
    throw new Error("a rule returns nothing: it fails a case with `expect` or `fail`");
}

export function partsOf({ signature: { parameters, returns }, args }: Call, { aspects }: Standard): Part[] {
  const result: Part = { name: RESULT, type: returns, pick: ({ returned }) => returned };
  const afterwards = parameters.map(({ name, type }, index): Part => ({
    name,
    type,
    given: args[index],
    pick: ({ argsAfter }) => argsAfter[index],
  }));
  return [
    ...(aspects.includes("returned") ? [result] : []),
    ...(aspects.includes("arguments") ? afterwards : []),
  ];
}

function differenceIn(
  { type, pick }: Part,
  answer: Answer,
  accepted: Answer[],
  { tolerance = DEFAULT_TOLERANCE, mixAnswers = false }: Standard,
): Difference | undefined {
  const comparing = { tolerance: type.startsWith("double") ? tolerance : 0, mix: mixAnswers };
  return findDifference(accepted.map(pick), pick(answer), comparing);
}

function expectSeparateRows(call: Call, { sharedRows }: Answer, program: Program): void {
  if (!sharedRows) return;
  const [argument, row, sameAs] = sharedRows;
  const name = call.signature.parameters.at(argument)?.name ?? "an argument";
  const problem = `${name}[${row}] and ${name}[${sameAs}] are now one and the same array, so a change to one changes both.`;
  throw mistakeAbout(call, problem, program, {}, { hint: hintOn("rows-share-one-array") });
}

function printsAlike(answer: Answer, accepted: Answer[]): boolean {
  return (
    accepted.some(({ printed }) => printed === answer.printed) ||
    accepted.some(({ printed }) => !findPrintedDifference(linesOf(printed), linesOf(answer.printed)))
  );
}

function expectPrinted(call: Call, answer: Answer, accepted: Answer[], program: Program): void {
  if (printsAlike(answer, accepted)) return;
  const { mark, description } = findPrintedDifference(linesOf(accepted[0].printed), linesOf(answer.printed))!;
  const draw = (label: string, { printed }: Answer): Figure => ({ label, lines: linesOf(printed), mark });
  throw mistakeAbout(call, description, program, { figures: sideBySide(accepted, answer, draw) });
}

function sideBySide(
  accepted: Answer[],
  actual: Answer,
  draw: (label: string, answer: Answer) => Figure,
): Figure[] {
  const figures = accepted.map((each, index) => draw(index === 0 ? "expected" : "or", each));
  const isNew = ({ lines }: Figure, index: number): boolean =>
    !figures.slice(0, index).some((earlier) => earlier.lines.join("\n") === lines.join("\n"));
  return [...figures.filter(isNew), draw("actual", actual)];
}
