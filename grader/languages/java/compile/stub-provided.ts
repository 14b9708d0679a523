// Provided code may call the student's. If such a call does not compile, only the checks that reach it fail.

import type { Assignment } from "../../../assignment/assignment";
import type { SourceFile } from "../../../common/source-file";
import { cut, quote, splitLines } from "../../../common/words";
import { describe, isNotFound } from "./compile-error";
import type { Compiled, CompileError } from "./compiler";
import { methodBodyAround, outlineOf } from "./outline";
import { providedJava } from "./provided";
import { compileFor, isJdkTooOld } from "./toolchain";
import { replacing, withEdits } from "../../../syntax/tree";

export interface CompiledWithProvided extends Compiled {
  /** The provided classes that could not be compiled at all with the student's, and why. */
  leftOut: Map<string, string>;
}

/** These are never the student's fault. javac looks for them last, so compiling provided code alone may not show them. */
const FLOW_ERRORS = /^compiler\.err\.(missing\.ret\.stmt|var\.might\.not|unreachable\.stmt)/;

/**
 * A provided method that does not compile with the student's code becomes a stub that throws the reason. A file with
 * an error outside any method is left out. Any remaining errors are in the student's files, or are the instructor's.
 */
export async function compileWithProvided(
  provided: readonly SourceFile[],
  assignment: Assignment,
  compile: (provided: readonly SourceFile[]) => Promise<Compiled>,
): Promise<CompiledWithProvided> {
  const leftOut = new Map<string, string>();
  let files = provided;
  for (;;) {
    const compiled = await compile(files);
    const isInProvided = compiled.errors.every(({ source }) => files.includes(source));
    const mismatches = isInProvided ? await causedByStudent(compiled.errors, assignment) : [];
    if (mismatches.length === 0) return { ...compiled, leftOut };

    // Leaving a file out causes further errors, which get the original reason.
    const [firstCause] = leftOut.values();
    const reasonFor = (error: CompileError): string =>
      (isNotFound(error) && firstCause) || explainMismatch(error, assignment);
    files = files.flatMap((file) => {
      const errors = mismatches.filter(({ source }) => source === file);
      const fatal = errors.find((error) => !canStub(error));
      if (!fatal) return stubbed(file, errors, reasonFor);
      for (const type of outlineOf(file).topLevelTypes) leftOut.set(type, reasonFor(fatal));
      return [];
    });
  }
}

/** An error that the provided code also has on its own is the instructor's, unless it is about a missing module. */
async function causedByStudent(errors: CompileError[], assignment: Assignment): Promise<CompileError[]> {
  if (errors.length === 0 || (await isJdkTooOld(assignment))) return [];
  const alone = await compileFor(assignment, providedJava(assignment));
  const lacksModule = (error: CompileError): boolean =>
    isNotFound(error) &&
    assignment.modules.includes(/(?:symbol: +\w+|package) (\w+)/.exec(error.message)?.[1] ?? "");
  const keyOf = ({ source, line, code }: CompileError): string => `${source.path}:${line}:${code}`;
  const instructors = new Set(alone.errors.filter((error) => !lacksModule(error)).map(keyOf));
  return errors.filter((error) => !instructors.has(keyOf(error)) && !FLOW_ERRORS.test(error.code));
}

function explainMismatch(error: CompileError, { provided }: Assignment): string {
  const original = provided.find(({ path }) => path === error.source.path)!;
  const statement = cut((splitLines(original.text)[error.line - 1] ?? "").trim(), 120);
  return (
    `The provided code does not compile with yours. ${describe(error)}, in \`${statement}\`. ` +
    "Declare what it uses exactly as the assignment does."
  );
}

const THROW = "throw new java.lang.LinkageError(";

/** A stub may itself fail to compile, as in a constructor that needs `super(…)`. It is not stubbed again. */
function canStub({ source, offset }: CompileError): boolean {
  const body = methodBodyAround(source, offset);
  return body !== undefined && !source.text.startsWith(`{${THROW}`, body.start);
}

/** Replaces the body of each method that has an error, and keeps the line numbers. */
function stubbed(
  file: SourceFile,
  errors: CompileError[],
  reasonFor: (error: CompileError) => string,
): SourceFile {
  const stubs = errors.map((error) =>
    replacing(methodBodyAround(file, error.offset)!, `{${THROW}${quote(reasonFor(error))});}`),
  );
  return withEdits(file, stubs);
}
