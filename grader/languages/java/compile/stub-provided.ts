// Provided code may call the student's. Where the two do not fit, only the checks that meet that place fail.

import type { Assignment } from "../../../assignment/assignment";
import type { SourceFile } from "../../../common/source-file";
import { cut, quote, splitLines } from "../../../common/words";
import { describe, isNotFound } from "./compile-error";
import type { Compiled, CompileError } from "./compiler";
import { methodBodyAround, outlineOf } from "./outline";
import { providedJava } from "./provided";
import { compileFor, isJdkTooOld } from "./toolchain";

export interface Fitted extends Compiled {
  /** The provided classes that could not be compiled at all with the student's, and why. */
  leftOut: Map<string, string>;
}

/** javac looks for these last, so a file compiled without the student's classes does not show them. */
const NEVER_THE_STUDENTS = /^compiler\.err\.(missing\.ret\.stmt|var\.might\.not|unreachable\.stmt)/;

/**
 * A provided method that does not compile with the student's code is made to throw the reason. An error
 * outside any method leaves its file out. The errors that remain are in the student's files, or the instructor's own.
 */
export async function compileWithProvided(
  provided: readonly SourceFile[],
  assignment: Assignment,
  compile: (provided: readonly SourceFile[]) => Promise<Compiled>,
): Promise<Fitted> {
  const leftOut = new Map<string, string>();
  for (let files = provided; ;) {
    const compiled = await compile(files);
    const isInProvided = compiled.errors.every(({ source }) => files.includes(source));
    const mismatches = isInProvided ? await causedByStudent(compiled.errors, assignment) : [];
    if (mismatches.length === 0) return { ...compiled, leftOut };

    // A file that was left out sets off errors of its own.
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

/** An error that the provided code has even without the student's is the instructor's, unless it is a module's absence. */
async function causedByStudent(errors: CompileError[], assignment: Assignment): Promise<CompileError[]> {
  if (errors.length === 0 || (await isJdkTooOld(assignment))) return [];
  const alone = await compileFor(assignment, providedJava(assignment));
  const lacksModule = (error: CompileError): boolean =>
    isNotFound(error) &&
    assignment.modules.includes(/(?:symbol: +\w+|package) (\w+)/.exec(error.message)?.[1] ?? "");
  const keyOf = ({ source, line, code }: CompileError): string => `${source.path}:${line}:${code}`;
  const instructors = new Set(alone.errors.filter((error) => !lacksModule(error)).map(keyOf));
  return errors.filter((error) => !instructors.has(keyOf(error)) && !NEVER_THE_STUDENTS.test(error.code));
}

function explainMismatch(error: CompileError, { provided }: Assignment): string {
  const original = provided.find(({ path }) => path === error.source.path)!;
  const statement = cut((splitLines(original.text)[error.line - 1] ?? "").trim(), 120);
  return (
    `The provided code does not fit yours. ${describe(error)}, in \`${statement}\`. ` +
    "Declare what it uses exactly as the assignment does."
  );
}

const THROW = "throw new java.lang.LinkageError(";

/** A stub that fails in its turn, such as a constructor's without its `super(…)`, cannot be helped. */
function canStub({ source, offset }: CompileError): boolean {
  const body = methodBodyAround(source, offset);
  return body !== undefined && !source.text.startsWith(`{${THROW}`, body.start);
}

/** No line moves. */
function stubbed(
  file: SourceFile,
  errors: CompileError[],
  reasonFor: (error: CompileError) => string,
): SourceFile {
  if (errors.length === 0) return file;
  let [text, done] = ["", 0];
  for (const error of errors.toSorted((a, b) => a.offset - b.offset)) {
    const { start, end } = methodBodyAround(file, error.offset)!;
    if (start < done) continue;
    const lineEnds = file.text.slice(start, end).replace(/[^\r\n]/g, "");
    text += `${file.text.slice(done, start)}{${THROW}${quote(reasonFor(error))});${lineEnds}}`;
    done = end;
  }
  return { ...file, text: text + file.text.slice(done) };
}
