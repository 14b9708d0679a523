import type { Assignment } from "../../../assignment/assignment";
import type { SourceFile } from "../../../common/source-file";
import { graderError, Rejection } from "../../../results/rejection";
import type { Sources } from "../../language";
import { ACCESS, type ClassMember, CONSTRUCTOR } from "../class-file/class-file";
import { simpleName } from "../class-file/descriptors";
import { describe, explain, isNotFound } from "./compile-error";
import type { CompileError, Compiled } from "./compiler";
import { compileWithProvided, type CompiledWithProvided } from "./stub-provided";
import { classesFromJars } from "./jars";
import { importAround, withLegalNames } from "./outline";
import { declaresAny, namesInManifest, providedJava } from "./provided";
import { type ChosenSources, chooseSources, typesOf } from "./sources";
import { compileFor, sharedCompiler } from "./toolchain";

/** The guest's classes are in this package, so a student's may not be. */
const OUR_PACKAGE = "plumbline";

const REPLACED_REMARK = " Provided files are used as they were given, without your changes.";

/** Each skipped file costs another compilation. */
const MAX_FILES_SKIPPED = 3;

export interface Build extends ChosenSources, CompiledWithProvided {}

/** Compiles the modules and the files that they need, or throws a Rejection. */
export async function build(sources: Sources, assignment: Assignment): Promise<Build> {
  let built = await compileSkippingBrokenFiles(sources, assignment);
  if (built.errors.length > 0 && built.replaced.length > 0) {
    // The student may have added methods to a provided file. The original methods are still taken from ours.
    const withCopies = await compileSkippingBrokenFiles(
      sources,
      assignment,
      await staticOnlyTypes(assignment),
    );
    if (!withCopies.errors.some(({ source }) => built.replaced.includes(source))) built = withCopies;
  }
  // The guest does not verify classes, so none may share a package with ours.
  const inOurPackage = built.classes.find(({ file }) => file.name.startsWith(`${OUR_PACKAGE}/`));
  if (inOurPackage)
    throw new Rejection(
      "needs-review",
      `${inOurPackage.source.path} is in the package ${OUR_PACKAGE}, which is reserved for the grader.`,
    );
  if (built.errors.length > 0) throw await rejectionOf(built, assignment);
  const fromJars = classesFromJars(built.classes, namesInManifest(assignment), assignment);
  return { ...built, classes: [...built.classes, ...fromJars] };
}

async function rejectionOf(
  { errors, own, replaced, leftOut }: Build,
  assignment: Assignment,
): Promise<Rejection> {
  const jdk = await sharedCompiler().ready;
  const version = assignment.javaVersion ?? jdk.version;
  // One error often causes many more, so only the first is reported.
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
  const remark =
    replaced.length > 0 && (isNotFound(error) || /override/.test(describe(error))) ? REPLACED_REMARK : "";
  return new Rejection("not-compiled", explain(error, version) + remark);
}

/** The provided classes with no instance members. Only calls of static methods can be redirected to ours. */
async function staticOnlyTypes(assignment: Assignment): Promise<string[]> {
  const { classes } = await compileWithProvided(providedJava(assignment), assignment, (files) =>
    compileFor(assignment, files),
  );
  const isStatic = ({ name, access }: ClassMember): boolean =>
    name === CONSTRUCTOR || (access & ACCESS.static) !== 0;
  return classes
    .filter(
      ({ file }) =>
        file.superclass === "java/lang/Object" && [...file.methods, ...file.fields].every(isStatic),
    )
    .map(({ file }) => simpleName(file.name));
}

/**
 * Skips a broken file if the rest compiles without it. A file may have been chosen only because its class has
 * the name of a variable or of a library class, and only javac can tell.
 */
async function compileSkippingBrokenFiles(
  sources: Sources,
  assignment: Assignment,
  keptTypes?: readonly string[],
): Promise<Build> {
  const compile = (files: readonly SourceFile[]): Promise<Build> =>
    compileChosen(chooseSources({ ...sources, files }, assignment, keptTypes), assignment);
  // If a required class such as Stack were skipped, java.util's would be graded in its place.
  const isRequired = (file: SourceFile): boolean =>
    [...sources.modules.values()].includes(file) || declaresAny(file, assignment.modules);
  const first = await compile(sources.files);
  const broken: SourceFile[] = [];
  let built = first;
  while (built.errors.length > 0) {
    const { source } = built.errors[0];
    if (isRequired(source) || !built.own.includes(source) || broken.length === MAX_FILES_SKIPPED)
      return first;
    broken.push(source);
    // Skip other files that declare the same types, or an old version would be graded in its place.
    const types = broken.flatMap(typesOf);
    built = await compile(
      sources.files.filter((file) => !typesOf(file).some((type) => types.includes(type))),
    );
  }
  const notes = broken.map(({ path }) => `${path} does not compile, but is not needed.`);
  return { ...built, notes: [...built.notes, ...notes] };
}

/** Ignores an import that cannot be found, if the code does not need it. */
async function compileChosen(chosen: ChosenSources, assignment: Assignment): Promise<Build> {
  const compileWithout = (imports: readonly CompileError[]): Promise<CompiledWithProvided> =>
    compileWithProvided(chosen.provided, assignment, (provided) =>
      compileEdited(chosen.own, provided, imports, assignment),
    );
  const compiled = await compileWithout([]);
  const missingImports = compiled.errors.filter(
    (error) =>
      chosen.own.includes(error.source) && isNotFound(error) && importAround(error.source, error.offset),
  );
  if (missingImports.length > 0) {
    const trimmed = await compileWithout(missingImports);
    if (trimmed.errors.length === 0)
      return { ...chosen, ...trimmed, notes: [...chosen.notes, ...noteImports(missingImports)] };
    // Report first any error that would remain after the import is fixed.
    compiled.errors.unshift(...trimmed.errors.filter((error) => !isNotFound(error)));
  }
  return { ...chosen, ...compiled };
}

/** Compiles with spaces in place of the imports that caused these errors. The result refers to the original files. */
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
