// Java's int has 32 bits, and JavaScript's whole numbers have 53. So a reference in JavaScript may give an answer that no correct Java program can.

import type { Call } from "../../failures/call";
import type { Program } from "../../languages/language";
import { isScalar, type ValueType } from "../../types/value-type";
import { mapLeaves } from "../../types/values";
import type { Answer } from "../calls";

/** The first int past 32 bits in a solution's answer. A Java solution does not count: it must use a long, and so can a student. */
export function intTooLargeForJava(
  { signature }: Call,
  answer: Answer,
  solution: Program,
): number | undefined {
  if (solution.language === "java") return undefined;
  const inArguments = signature.parameters.map(({ type }, index) =>
    largeIntIn(answer.argsAfter[index], type),
  );
  return largeIntIn(answer.returned, signature.returns) ?? inArguments.find(Boolean);
}

/** Called when a student's answer differs. The error gives them no score, rather than an unfairly low one. */
export function assertFairToJava([{ intTooLargeForJava: large }]: Answer[], student: Program): void {
  if (large === undefined || student.language !== "java") return;
  throw new Error(`the reference answers with ${large}, which Java's int cannot hold. Choose smaller cases.`);
}

function largeIntIn(value: unknown, type: ValueType): number | undefined {
  let large: number | undefined;
  mapLeaves(value, type, (leaf, leafType) => {
    if (isScalar(leafType, "int") && typeof leaf === "number" && (leaf < -(2 ** 31) || leaf >= 2 ** 31))
      large ??= leaf;
  });
  return large;
}
