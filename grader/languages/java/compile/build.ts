import type { Assignment } from "../../../assignment/assignment";
import type { SourceFile } from "../../../common/source-file";
import { graderError, Rejection } from "../../../results/rejection";
import type { Sources } from "../../language";
import { ACCESS, type ClassMember, simpleName } from "../class-file/class-file";
import { describe, explain, isNotFound } from "./compile-error";
import type { CompileError, Compiled } from "./compiler";
import { compileWithProvided, type Fitted } from "./stub-provided";
import { importAround, withLegalNames } from "./outline";
import { declaresAny, providedJava } from "./provided";
import { type Chosen, chooseSources, typesOf } from "./sources";
import { compileFor, livingCompiler } from "./toolchain";

/** The guest's. No student's class may be under it. */
const OUR_PACKAGE = "plumbline";

const REPLACED = " Provided files are used as they were given, without your changes.";

/** Each costs a compilation. */
const MOST_FILES_LEFT_ASIDE = 3;

export interface Built extends Chosen, Fitted {}

/** Compiles the modules and what they need, or throws the Rejection. */
export async function build(sources: Sources, assignment: Assignment): Promise<Built> {
  let built = await withoutBrokenStrays(sources, assignment);
  if (built.errors.length > 0 && built.replaced.length > 0) {
    // They may have added to their copy. What ours has is still taken from ours.
    const withCopies = await withoutBrokenStrays(sources, assignment, await staticOnlyTypes(assignment));
    if (!withCopies.errors.some(({ source }) => built.replaced.includes(source))) built = withCopies;
  }
  // The guest does not verify classes, so none may pose as one of ours.
  const posing = built.classes.find(({ file }) => file.name.startsWith(`${OUR_PACKAGE}/`));
  if (posing)
    throw new Rejection(
      "needs-review",
      `${posing.source.path} is in the package ${OUR_PACKAGE}, which is ours.`,
    );
  if (built.errors.length > 0) throw await rejectionOf(built, assignment);
  return built;
}

async function rejectionOf(
  { errors, own, replaced, leftOut }: Built,
  assignment: Assignment,
): Promise<Rejection> {
  const jdk = await livingCompiler().ready;
  const version = assignment.javaVersion ?? jdk.version;
  // One error sets off many; the first is the one to fix.
  const error = errors.find(({ source }) => own.includes(source));
  if (jdk.version < version)
    return graderError(
      `the assignment uses Java ${version}, but the JDK here is version ${jdk.version}. Install JDK ${version} or newer, ` +
        `and put its bin folder on PATH or set JAVA_HOME. This one says: ${describe(error ?? errors[0])}`,
    );
  if (!error)
    return graderError(`the provided code does not compile as Java ${version}: ${describe(errors[0])}`);

  const [whyLeftOut] = leftOut.values();
  if (whyLeftOut && isNotFound(error)) return new Rejection("not-compiled", whyLeftOut);
  const remark = replaced.length > 0 && isNotFound(error) ? REPLACED : "";
  return new Rejection("not-compiled", explain(error, version) + remark);
}

/** The provided classes that have no objects' methods or fields. Only static methods can be taken from ours. */
async function staticOnlyTypes(assignment: Assignment): Promise<string[]> {
  const { classes } = await compileWithProvided(providedJava(assignment), assignment, (files) =>
    compileFor(assignment, files),
  );
  const isStatic = ({ name, access }: ClassMember): boolean =>
    name === "<init>" || (access & ACCESS.static) !== 0;
  return classes
    .filter(
      ({ file }) =>
        file.superclass === "java/lang/Object" && [...file.methods, ...file.fields].every(isStatic),
    )
    .map(({ file }) => simpleName(file.name));
}

/** A scratch class may share its name with a variable or one of Java's. Only javac can tell if it is needed. */
async function withoutBrokenStrays(
  sources: Sources,
  assignment: Assignment,
  keptTypes?: readonly string[],
): Promise<Built> {
  const compile = (files: readonly SourceFile[]): Promise<Built> =>
    compileChosen(chooseSources({ ...sources, files }, assignment, keptTypes), assignment);
  // Without a required Stack, java.util's would be graded in its place.
  const isRequired = (file: SourceFile): boolean =>
    [...sources.modules.values()].includes(file) || declaresAny(file, assignment.modules);
  const first = await compile(sources.files);
  const broken: SourceFile[] = [];
  let built = first;
  while (built.errors.length > 0) {
    const { source } = built.errors[0];
    if (isRequired(source) || !built.own.includes(source) || broken.length === MOST_FILES_LEFT_ASIDE)
      return first;
    broken.push(source);
    // Its namesakes go too, or an old version would be graded in its place.
    const types = broken.flatMap(typesOf);
    built = await compile(
      sources.files.filter((file) => !typesOf(file).some((type) => types.includes(type))),
    );
  }
  const notes = broken.map(({ path }) => `${path} does not compile, but is not needed.`);
  return { ...built, notes: [...built.notes, ...notes] };
}

/** An import of something absent is forgiven if nothing needs it. */
async function compileChosen(chosen: Chosen, assignment: Assignment): Promise<Built> {
  const compileWithout = (imports: readonly CompileError[]): Promise<Fitted> =>
    compileWithProvided(chosen.provided, assignment, (provided) =>
      compileEdited(chosen.own, provided, imports, assignment),
    );
  const compiled = await compileWithout([]);
  const absent = compiled.errors.filter(
    (error) =>
      chosen.own.includes(error.source) && isNotFound(error) && importAround(error.source, error.offset),
  );
  if (absent.length > 0) {
    const trimmed = await compileWithout(absent);
    if (trimmed.errors.length === 0)
      return { ...chosen, ...trimmed, notes: [...chosen.notes, ...noteImports(absent)] };
    // An error of another kind would remain once the import is fixed.
    compiled.errors.unshift(...trimmed.errors.filter((error) => !isNotFound(error)));
  }
  return { ...chosen, ...compiled };
}

/** Blanks the imports that these errors are in. No offset moves, and the answer names the original files. */
async function compileEdited(
  own: readonly SourceFile[],
  provided: readonly SourceFile[],
  imports: readonly CompileError[],
  assignment: Assignment,
): Promise<Compiled> {
  const sources = [...own, ...provided];
  const edited = sources.map((source) => withoutImports(source, imports));
  const { classes, errors } = await compileFor(assignment, edited);
  const original = <T extends { source: SourceFile }>(each: T): T => ({
    ...each,
    source: sources[edited.indexOf(each.source)],
  });
  return { classes: classes.map(original), errors: errors.map(original) };
}

function withoutImports(source: SourceFile, errors: readonly CompileError[]): SourceFile {
  let text = withLegalNames(source);
  for (const { offset } of errors.filter((error) => error.source === source)) {
    const { start, end } = importAround(source, offset)!;
    text = text.slice(0, start) + text.slice(start, end).replace(/\S/g, " ") + text.slice(end);
  }
  return { ...source, text };
}

function noteImports(errors: readonly CompileError[]): string[] {
  const notes = errors.map(
    ({ source, line }) => `${source.path}:${line}: this import is not available here, but is not needed.`,
  );
  return [...new Set(notes)].slice(0, 10);
}
