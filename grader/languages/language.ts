import type { Assignment } from "../assignment/assignment";
import type { Limits } from "../assignment/limits";
import type { OmitList } from "../assignment/omit";
import type { Requirements } from "../assignment/requirements";
import type { Signature } from "../types/signature";
import type { ValueType } from "../types/value-type";
import type { SourceFile } from "../common/source-file";
import { cut, splitLines } from "../common/words";
import { Rejection } from "../results/rejection";
import type { SourceLocation } from "../results/results";
import type { Launch } from "../sandbox/launch";
import type { Frame } from "../sandbox/protocol";
import type { LanguageName } from "./names";
import type { Notation } from "./notation";
import type { Dialect } from "../syntax/dialect";

/** Everything that differs between languages. Limits, comparing and scoring are the same for all. */
export interface Language {
  name: LanguageName;
  dialect: Dialect;
  /** Set if its runtime cannot confine a program at all. */
  needsConfinement?: true;
  isSource(path: string): boolean;
  isData(path: string): boolean;
  /** Tests, tool settings and the like: source that is never a required module. */
  isAuxiliary(path: string): boolean;
  /** Whether it is what an IDE puts in a new project. */
  isSample?(file: SourceFile): boolean;
  isCompiledFrom(output: SourceFile, source: SourceFile): boolean;
  /** The functions and classes that a file defines, and the files that it imports. It must cope with syntax errors. */
  outline(
    file: SourceFile,
    files: readonly SourceFile[],
  ): { defines: string[]; classes: string[]; imports: string[] };
  /** Whether a file's code refers to a class or a module of this name. Comments and strings do not count. */
  refersTo(file: SourceFile, name: string): boolean;
  /** What results.json calls the language of a module's file. */
  nameFor(file: SourceFile): string;
  /** Files that change if its runtime is replaced. Throws a Rejection if there is none. */
  runtimeFiles(): string[];
  /** Its runtime's version and place, for `grade doctor`. Throws a Rejection if there is none. */
  describeRuntime(): Promise<string>;
  /** Its runtime with a guest's files, told only to start and exit. Throws a Rejection if there is none. */
  probe?(): Promise<Launch>;
  /** Starts a compiler that is slow to start, since submissions in this language are on their way. */
  warmUp?(): void;
  /** Throws a Rejection if the student's code does not compile. Runs none of it. */
  compile(sources: Sources, assignment: Assignment): Promise<Program>;
  /**
   * Reads what a reference exports or makes public. `files` has all of its files in this language, and `modules` those
   * that students write. Throws a Rejection if it does not compile, or has a type that checks cannot carry.
   */
  readReference(sources: Sources, assignment: Assignment, omitted: OmitList): Promise<Reference>;
}

export interface Reference {
  requirements: Requirements;
  /** The required declarations with empty bodies, and nothing else of the reference. */
  starter: SourceFile[];
}

/** The body of a starter's methods throws this. */
export const NOT_WRITTEN = "Not written yet";

/** `place` is a file and a line. */
export function unsupportedType(place: string, member: string, type: string): Rejection {
  return new Rejection(
    "not-compiled",
    `${place}: ${member} uses the type ${type}, which a check cannot pass or compare. ` +
      'If students need not write it, make it private, or list it under "omit" in the manifest.',
  );
}

export interface Sources {
  files: readonly SourceFile[];
  /** The file of each required module that was found. */
  modules: ReadonlyMap<string, SourceFile>;
}

export interface Program {
  /** JavaScript counts as TypeScript. */
  language: LanguageName;
  /** In an assignment with several modules, those that did not compile, and why. */
  uncompiled?: ReadonlyMap<string, { message: string; location?: SourceLocation }>;
  /** Whether a file has top-level code after its last required declaration. */
  hasDemo?: boolean;
  /** Problems that did not stop it from compiling. */
  notes: string[];
  /** Slow to compute. They are only notes, and never affect the score. */
  typeErrors(): string[];
  launch(limits: Limits): Launch;
  /** What the language's guest needs in its `install` request. */
  code: unknown;
  /** The student's own files that it was compiled from. */
  sources: readonly SourceFile[];
  /** The qualified names of the library classes and methods that it uses, if its compiler knows them. */
  libraryNames?(): ReadonlySet<string>;
  notation: Notation;
  /** The likely cause of an exception, judging by its text. A `crash` is any other error that the runtime itself raises. */
  causeOf(error: string): "index" | "recursion" | "crash" | "end-of-input" | "closed-input" | undefined;
  locate(frame: Frame): SourceLocation | undefined;
  /** The function that the guest found at this place, as the student declared it. */
  declarationAt(frame: Frame, arity: number): Declaration | undefined;
  /** The same from the source alone, if there is only one match. Used for feedback, never for a score. */
  guessDeclaration(signature: Signature): Declaration | undefined;
  /** Whether the student declared a module's class abstract. Undefined if that cannot be determined. */
  isAbstract?(module: string): boolean | undefined;
  /** A required signature, as a student of this language would write it. */
  showSignature(signature: Signature): string;
  showType(type: ValueType): string;
}

export interface Declaration {
  location: SourceLocation;
  lastLine: number;
  /** What precedes a static method's name in a call, such as "Main.". */
  prefix: string;
  parameters: { name: string; kind: "required" | "optional" | "rest"; type?: DeclaredType }[];
  returns?: DeclaredType;
  /** Undefined in a language where it makes no difference to a caller. */
  isPublic?: boolean;
  isStatic?: boolean;
  /** For a Python method whose first parameter has another name. */
  lacksSelf?: boolean;
  /** For a constructor: whether its class is abstract. */
  isAbstract?: boolean;
  /** For the constructor of a Java inner class: the outer class, whose instance it needs. */
  enclosingClass?: string;
}

export interface DeclaredType {
  text: string;
  /** Whether the student's type is one way to write the required one. */
  fits(required: ValueType): boolean;
}

export function locationIn(file: SourceFile, line: number): SourceLocation {
  return { file: file.path, line, text: cut((splitLines(file.text)[line - 1] ?? "").trim(), 200) };
}
