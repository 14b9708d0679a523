import type { ValueType } from "../assignment/signature";
import type { Figure } from "../results/results";
import type { Aspect, CaseOptions, Method } from "./api";
import { type Answer, type Call, expectType, mistakeAbout, RESULT } from "./calls";
import { asSeen, findPrintedDifference, linesOf } from "./compare-printed";
import { describeDifference, findDifference } from "./compare-values";
import { figureOf } from "./figures";
import { failureFrom } from "./mistake";

const DEFAULT_TOLERANCE = 1e-9;

/** Throws a Mistake unless the answer agrees with an accepted one. The reference's comes first. */
export function expectAccepted(
  call: Call,
  answer: Answer,
  accepted: Answer[],
  aspects: readonly Aspect[],
  { tolerance = DEFAULT_TOLERANCE, mixAnswers = false }: CaseOptions<Method>,
): void {
  const expectValue = (name: string, type: ValueType, pick: (answer: Answer) => unknown): void => {
    const comparing = { tolerance: type.startsWith("double") ? tolerance : 0, mix: mixAnswers };
    const difference = findDifference(accepted.map(pick), pick(answer), comparing);
    if (!difference) return;
    const draw = (label: string, each: Answer): Figure => figureOf(label, pick(each), type, difference.path);
    const figures = type.endsWith("[]") ? sideBySide(accepted, answer, draw) : [];
    throw mistakeAbout(call, describeDifference(name, difference), figures, answer.printed);
  };

  const { parameters, returns } = call.signature;
  if (aspects.includes("returned")) expectValue(RESULT, returns, (each) => each.returned);
  if (aspects.includes("arguments")) {
    parameters.forEach(({ name, type }, index) => expectValue(name, type, (each) => each.argsAfter[index]));
    if (!accepted.some((each) => each.sharedRows)) expectSeparateRows(call, answer);
  }
  if (aspects.includes("printed")) expectPrinted(call, answer, accepted);
}

/** Holds an answer to a spec's own rule, and adds the call to whatever the rule says of it. */
export function expectRule(call: Call, answer: Answer, rule: NonNullable<CaseOptions<Method>["rule"]>): void {
  const { parameters, returns } = call.signature;
  const { returned, argsAfter, printed } = answer;
  expectType(call, RESULT, returned, returns);
  parameters.forEach(({ name, type }, index) => expectType(call, name, argsAfter[index], type));
  let outcome: unknown;
  try {
    outcome = rule({ args: [...call.args], returned, argsAfter, printed: asSeen(printed) });
  } catch (error) {
    const failure = failureFrom(error);
    if (!failure) throw error;
    const figures =
      failure.evidence?.figures ?? (returns === "void" ? [] : [figureOf(RESULT, returned, returns)]);
    throw mistakeAbout(call, failure.message, figures, printed);
  }
  // A rule that answers `false`, or later, would otherwise pass everybody.
  if (outcome !== undefined)
    throw new Error("a rule returns nothing: it fails a case with `expect` or `fail`");
}

function expectSeparateRows(call: Call, { sharedRows }: Answer): void {
  if (!sharedRows) return;
  const [argument, row, sameAs] = sharedRows;
  const name = call.signature.parameters.at(argument)?.name ?? "an argument";
  const problem = `${name}[${row}] and ${name}[${sameAs}] are now one and the same array, so a change to one changes both.`;
  throw mistakeAbout(call, `${problem} Each needs an array of its own.`, []);
}

function expectPrinted(call: Call, answer: Answer, accepted: Answer[]): void {
  if (accepted.some(({ printed }) => printed === answer.printed)) return;
  const differences = accepted.map(({ printed }) =>
    findPrintedDifference(linesOf(printed), linesOf(answer.printed)),
  );
  if (differences.includes(undefined)) return;
  const { mark, description } = differences[0]!;
  const draw = (label: string, { printed }: Answer): Figure => ({ label, lines: linesOf(printed), mark });
  throw mistakeAbout(call, description, sideBySide(accepted, answer, draw));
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
