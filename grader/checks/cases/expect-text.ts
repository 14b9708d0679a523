// What a call printed, and the files that it left, beside the accepted answers'.

import { cut, listOf, quote } from "../../common/words";
import type { Program } from "../../languages/language";
import type { Figure } from "../../results/results";
import type { CaseSetup } from "../../sandbox/protocol";
import { type Answer, type Call, mistakeAbout } from "../calls";
import { findExactDifference, linesOf, type TextDifference } from "../../compare/text";
import { findWordDifference } from "../../compare/words";
import { sideBySide } from "../../failures/figures";
import type { CompareOptions } from "./compare-options";

interface Disagreement extends TextDifference {
  /** Undefined for what was printed. */
  file?: string;
}

/** Where the answer parts from the reference's, unless it agrees with any that is accepted. */
export function findDisagreement(
  answer: Answer,
  accepted: Answer[],
  comparison: CompareOptions,
  setup?: CaseSetup,
): Disagreement | undefined {
  const fromEach = accepted.map(
    (each) => disagreementWith(each, answer, comparison) ?? fileNotRemoved(each, answer, setup),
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
  const disagreement = findDisagreement(answer, accepted, comparison, call.setup);
  if (!disagreement) return;
  const { description, marks, file } = disagreement;
  const draw = (label: string, each: Answer): Figure => ({
    label: file === undefined ? label : `${file}, ${label}`,
    lines: linesOf(file === undefined ? each.printed : (each.files?.get(file) ?? "")),
    mark: each === answer ? marks.actual : marks.expected,
  });
  const printed = file === undefined ? undefined : answer.printed;
  throw mistakeAbout(call, description, program, { figures: sideBySide(accepted, answer, draw), printed });
}

/** New files that the accepted answer does not leave are the student's own business. */
function disagreementWith(due: Answer, answer: Answer, comparison: CompareOptions): Disagreement | undefined {
  const inPrint =
    comparison.aspects.includes("printed") && differenceIn(due.printed, answer.printed, comparison, "print");
  if (inPrint) return inPrint;
  for (const [file, text] of due.files ?? []) {
    const written = answer.files?.get(file);
    if (written === undefined) return { file, marks: {}, description: describeMissing(file, due, answer) };
    const difference = differenceIn(text, written, comparison, "write");
    if (!difference) continue;
    const description =
      written === ""
        ? `${file} is empty. Is it written, and then closed?`
        : `in ${file}, ${difference.description.replace(/^in /, "at ")}`;
    return { ...difference, file, description };
  }
  return undefined;
}

function fileNotRemoved(due: Answer, answer: Answer, setup: CaseSetup | undefined): Disagreement | undefined {
  const given = setup?.files.map(([name]) => name) ?? [];
  const file = given.find((name) => due.files?.has(name) === false && answer.files?.has(name));
  if (file === undefined) return undefined;
  return { file, marks: {}, description: `${file} should be gone, but is still there.` };
}

function describeMissing(file: string, due: Answer, { files }: Answer): string {
  const others = [...(files?.keys() ?? [])]
    .filter((name) => !due.files?.has(name))
    .map((name) => quote(cut(name, 80)));
  return `it should leave a file ${file}, but ${others.length > 0 ? `leaves ${listOf(others)}` : "there is none"}.`;
}

function differenceIn(
  due: string,
  found: string,
  { spacing = "exact", tolerance }: CompareOptions,
  verb: string,
): TextDifference | undefined {
  if (due === found) return undefined;
  return spacing === "exact"
    ? findExactDifference(linesOf(due), linesOf(found), verb)
    : findWordDifference(linesOf(due), linesOf(found), { keepsLines: spacing === "lines", tolerance, verb });
}
