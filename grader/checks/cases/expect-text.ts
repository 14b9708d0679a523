// Compares what a call printed, and the files that it left, with the accepted answers.

import { cut, listOf, quote } from "../../common/words";
import { findTextDifference } from "../../compare/match-text";
import { linesOf, type TextDifference } from "../../compare/text";
import type { Call } from "../../failures/call";
import { expectedAndActual } from "../../failures/figures";
import type { Program } from "../../languages/language";
import type { Figure } from "../../results/results";
import type { CaseSetup } from "../../sandbox/protocol";
import { isScalar } from "../../types/value-type";
import { type Answer, mistakeAbout } from "../calls";
import type { CompareOptions } from "./compare-options";

interface OutputDifference extends TextDifference {
  /** Undefined for what was printed. */
  file?: string;
}

/** The first difference from the reference's output, or undefined if the answer agrees with any accepted one. */
export function findOutputDifference(
  answer: Answer,
  accepted: Answer[],
  comparison: CompareOptions,
  call: Call,
): OutputDifference | undefined {
  const fromEach = accepted.map(
    (each) => differenceFrom(each, answer, comparison, call) ?? findUndeletedFile(each, answer, call.setup),
  );
  return fromEach.includes(undefined) ? undefined : fromEach[0];
}

export function expectText(
  call: Call,
  answer: Answer,
  accepted: Answer[],
  comparison: CompareOptions,
  program: Program,
): void {
  const difference = findOutputDifference(answer, accepted, comparison, call);
  if (!difference) return;
  const { description, marks, file } = difference;
  const draw = (label: string, each: Answer): Figure => ({
    label: file === undefined ? label : `${file}, ${label}`,
    lines: linesOf(file === undefined ? each.printed : (textsOf(each, call, comparison).get(file) ?? "")),
    mark: each === answer ? marks.actual : marks.expected,
  });
  const printed = file === undefined ? undefined : answer.printed;
  throw mistakeAbout(call, description, program, {
    figures: expectedAndActual(accepted, answer, draw),
    printed,
  });
}

/** Extra files that the student's code creates are ignored. */
function differenceFrom(
  expected: Answer,
  answer: Answer,
  comparison: CompareOptions,
  call: Call,
): OutputDifference | undefined {
  const inPrint =
    comparison.aspects.includes("printed") &&
    findTextDifference(expected.printed, answer.printed, comparison);
  if (inPrint) return inPrint;
  for (const [file, text] of textsOf(expected, call, comparison)) {
    const written = textsOf(answer, call, comparison).get(file);
    if (written === undefined)
      return { file, marks: {}, description: describeMissing(file, expected, answer) };
    const difference = findTextDifference(text, written, comparison, "write");
    if (!difference) continue;
    const description =
      written === ""
        ? expected.files?.has(file)
          ? `${file} is empty. Is it written, and then closed?`
          : `it writes nothing to ${file}.`
        : `in ${file}, ${difference.description.replace(/^in /, "at ")}`;
    return { ...difference, file, description };
  }
  return undefined;
}

/** By name: the files that a call left, and what it wrote to each PrintStream. */
function textsOf(
  { files = new Map<string, string>(), argsAfter }: Answer,
  { signature }: Call,
  { aspects }: CompareOptions,
): Map<string, string> {
  const streams = signature.parameters.flatMap(({ name, type }, index): [string, string][] =>
    aspects.includes("arguments") && isScalar(type, "PrintStream") ? [[name, String(argsAfter[index])]] : [],
  );
  return streams.length > 0 ? new Map([...files, ...streams]) : files;
}

function findUndeletedFile(
  expected: Answer,
  answer: Answer,
  setup: CaseSetup | undefined,
): OutputDifference | undefined {
  const given = setup?.files.map(([name]) => name) ?? [];
  const file = given.find((name) => expected.files?.has(name) === false && answer.files?.has(name));
  if (file === undefined) return undefined;
  return { file, marks: {}, description: `${file} should be deleted, but still exists.` };
}

function describeMissing(file: string, expected: Answer, { files }: Answer): string {
  const others = [...(files?.keys() ?? [])]
    .filter((name) => !expected.files?.has(name))
    .map((name) => quote(cut(name, 80)));
  const instead = others.length > 0 ? `leaves ${listOf(others)}` : "there is none";
  return `it should leave a file ${file}, but ${instead}.`;
}
