// Exceptions that a check expects.

import { stemOf } from "../common/source-file";
import { splitLines } from "../common/words";
import type { Call } from "../failures/call";
import { Mistake } from "../failures/mistake";
import type { Program } from "../languages/language";
import type { Observed, Session } from "../runner/session";
import { showBriefly } from "../types/show";
import type { Throws } from "./api";
import { type Answer, answerTo, mistakeAbout, type Thrown } from "./calls";
import { LANGUAGE_NAMES } from "../languages/names";

/** Every crash is one of these, so a crash does not count where one of these is expected. */
const BASE_CLASSES = ["Error", "Exception", "RuntimeException", "Throwable", "BaseException"];
/** What is expected in a language for which no class is named. */
const ANY_EXCEPTION = "an exception of your own";
/** Library methods that a solution calls in order to throw, and Python's `raise`, which needs no call. */
const THROWING_CALLS = /\b(requireNonNull|checkIndex|orElseThrow)\s*\(|^\s*(if .*:\s*)?raise\b/;

export function validateThrows(throws: Throws): void {
  const names = typeof throws === "object" ? Object.values(throws) : [throws];
  const hasLanguages =
    typeof throws !== "object" ||
    Object.keys(throws).every((key) => (LANGUAGE_NAMES as readonly string[]).includes(key));
  if (
    !hasLanguages ||
    names.length === 0 ||
    !names.every((name) => typeof name === "string" && /^\w+$/.test(name))
  )
    throw new Error(
      "an expected exception is the name of a class, or { java, typescript, python } with a name for each",
    );
}

export function exceptionIn(throws: Throws, { language }: Program): string {
  return (typeof throws === "string" ? throws : throws[language]) ?? ANY_EXCEPTION;
}

/** Whether the call itself threw. A stack overflow is a RangeError in JavaScript, but the student's code did not throw it. */
export function isThrow(
  observed: Observed,
  program: Program,
): observed is Extract<Observed, { outcome: "threw" }> {
  return observed.outcome === "threw" && !observed.loading && program.causeOf(observed.error) !== "recursion";
}

export function hasThrown(throws: Throws, observed: Observed, program: Program): boolean {
  const name = exceptionIn(throws, program);
  if (name === ANY_EXCEPTION) return matchesException({}, observed, program);
  return isThrow(observed, program) && observed.kinds.includes(name);
}

/** What a solution threw with a `throw` of its own. Undefined if it did not throw, or if it crashed. */
export function deliberateException(
  observed: Observed,
  { program, assignment }: Session,
): Thrown | undefined {
  if (!isThrow(observed, program)) return undefined;
  const { kinds, frames } = observed;
  if (kinds.length === 0) return {};
  const place = frames.map((frame) => program.locate(frame)).find(Boolean);
  const file = program.sources.find(({ path }) => path === place?.file);
  const line = file ? splitLines(file.text)[place!.line - 1] : "";
  const createsIt = kinds.some((kind) => new RegExp(`\\b${kind.replace(/\W/g, "")}\\s*\\(`).test(line));
  if (!createsIt && !THROWING_CALLS.test(line)) return undefined;

  const isShared = (kind: string): boolean =>
    assignment.types.some(({ name }) => name === kind) ||
    assignment.provided.some(({ path }) => stemOf(path) === kind);
  // Students cannot know the name of a class that the solution keeps to itself.
  const isPrivate = (kind: string): boolean =>
    program.sources.some(({ text }) =>
      [`class ${kind} `, `class ${kind}(`, `"${kind}"`, `'${kind}'`].some((use) => text.includes(use)),
    );
  const shared = kinds.find(isShared);
  return shared
    ? { name: shared }
    : { name: kinds.find((kind) => !isPrivate(kind)), language: program.language };
}

function nameIn({ name, language }: Thrown, program: Program): string | undefined {
  return language === undefined || language === program.language ? name : undefined;
}

/** A subclass matches too. In a language that lacks the class, anything but a crash does. */
export function matchesException(thrown: Thrown, observed: Observed, program: Program): boolean {
  if (!isThrow(observed, program)) return false;
  const name = nameIn(thrown, program);
  if (name !== undefined && !observed.kinds.includes(name)) return false;
  const isCrash = ["index", "crash"].includes(program.causeOf(observed.error) ?? "");
  return !isCrash || (name !== undefined && !BASE_CLASSES.includes(name));
}

/** Throws a Mistake unless the call threw what the reference did. */
export function expectException(call: Call, observed: Observed, thrown: Thrown, session: Session): void {
  if (matchesException(thrown, observed, session.program)) return;
  failForMissingException(call, observed, nameIn(thrown, session.program) ?? ANY_EXCEPTION, session);
}

export function failForMissingException(
  call: Call,
  observed: Observed,
  name: string,
  session: Session,
): never {
  let answer: Answer;
  try {
    answer = answerTo(call, observed, session);
  } catch (error) {
    throw withExpectedException(error, observed, name);
  }
  const returnsData = call.signature.returns.kind !== "void" && call.signature.kind !== "constructor";
  const problem = `it should throw ${name}, but ${returnsData ? `returns ${showBriefly(answer.returned, session.program.notation, call.signature.returns)}` : "returns"}.`;
  throw mistakeAbout({ ...call, shouldThrow: true }, problem, session.program, { printed: answer.printed });
}

/** If the call threw a different exception, adds the name of the expected one to its failure. */
export function withExpectedException(error: unknown, observed: Observed, name: string): unknown {
  if (!(error instanceof Mistake) || observed.outcome !== "threw" || observed.loading) return error;
  return error.withLine(`It should throw ${name}.`).with({ advice: { fallbackHint: undefined } });
}
